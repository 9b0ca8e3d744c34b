// Which player a tab is, and which players a browser keeps.
import assert from "node:assert/strict";
import { it } from "node:test";
import { answerCalls, refusal, resetPage } from "../support/fake_page.js";
import { importSources } from "../support/sources.js";

const client = await importSources("api/logins", "api/sign_in");
const login = (name, kind) => ({ id: name, name, token: `${name}'s token`, kind });
const [ADA, BOB, KIT] = [login("Ada", "guest"), login("Bob", "guest"), login("Kit", "member")];

function openNewTab() {
  sessionStorage.clear();
  client.restoreTabLogin();
}

/** `body` starts in a new browser, and gets the list of the calls made. */
function rule(name, body) {
  it(name, () => {
    resetPage();
    openNewTab();
    const calls = [];
    answerCalls((method) => (calls.push(method), new Uint8Array()));
    return body(calls);
  });
}

export function loginTests() {
  rule("a reload keeps the tab’s guest, and a new tab is nobody", () => {
    client.selectLogin(ADA);
    client.restoreTabLogin();
    assert.deepEqual(client.tabLogin.value, ADA);
    openNewTab();
    assert.equal(client.tabLogin.value, undefined);
    assert.deepEqual(client.guestsNamed(" ADA "), [ADA]);
  });

  rule("a member is never offered by name, and is kept only on their own device", () => {
    client.selectLogin(KIT);
    assert.deepEqual([client.guestsNamed("Kit"), client.isKept(KIT)], [[], false]);
    client.setDeviceOwner(KIT);
    openNewTab();
    assert.deepEqual(client.tabLogin.value, KIT);
  });

  rule("a guest who becomes an organiser is no longer offered", () => {
    client.selectLogin(ADA);
    client.noteKey(ADA, { saved: true });
    assert.deepEqual([client.guests.all(), client.tabLogin.value.kind], [[], "organiser"]);
  });

  rule("signing out forgets one player, and ends their token", async (calls) => {
    for (const guest of [BOB, ADA]) client.selectLogin(guest);
    await client.signOut(ADA);
    assert.deepEqual([client.guests.all(), client.tabLogin.value, calls], [[BOB], undefined, ["SignOut"]]);
  });

  rule("a login is forgotten if the server does not know it, and kept through a ban", async () => {
    client.selectLogin(ADA);
    answerCalls(() => refusal("BANNED"));
    await assert.rejects(client.ifKnown(ADA), { reason: "BANNED" });
    assert.ok(client.isKept(ADA));
    answerCalls(() => refusal("BAD_TOKEN"));
    assert.equal(await client.ifKnown(ADA), undefined);
    assert.deepEqual([client.guests.all(), client.tabLogin.value], [[], undefined]);
  });

  rule("damaged storage reads as empty", () => {
    localStorage.setItem("parlour.guests", "{");
    assert.deepEqual(client.guests.all(), []);
  });
}
