// The lint of messages, and the reading of digits.
import assert from "node:assert/strict";
import { it } from "node:test";
import { faultsOfLanguage, faultsOfSource } from "../../scripts/check_messages.js";
import { importSources } from "../support/sources.js";

const { withPlainDigits } = await importSources("ui/digits");
const ENGLISH = { hello: "Hello, {name}", tries: "{count, plural, one {# try} other {# tries}}" };

export function messageTests() {
  it("the lint finds a player's text outside the messages, and a wrong call", () => {
    for (const [source, fault] of [
      ["<p>Well done</p>", "belongs in the messages"],
      ['<img alt="lock" />', "belongs in the messages"],
      ["toast(`${name} has won`)", "belongs in the messages"],
      ['t("hello", { name: "A friend" })', "belongs in the messages"],
      ['t("goodbye")', "There is no message"],
      ['t("hello", { who })', "needs the arguments (name)"],
    ])
      assert.ok(faultsOfSource("page.tsx", source, ENGLISH).join().includes(fault), source);
    assert.deepEqual(
      faultsOfSource("page.tsx", '<p class="card stack">{t("hello", { name })}</p>', ENGLISH),
      [],
    );
  });

  it("the lint finds a missing message, a wrong argument and a missing plural form", () => {
    const faults = (messages) => [...faultsOfLanguage("uk", messages, ENGLISH)].join("\n");
    assert.match(faults({}), /hello: it is missing/);
    assert.match(faults({ hello: "Привіт, {імя}" }), /hello: it has the arguments \(імя\)/);
    assert.match(faults(ENGLISH), /tries: a plural lacks the forms many, few/);
  });

  it("digits of any script are read", () => assert.equal(withPlainDigits("٥٠×۳+६ ９ 𝟗𝟘"), "50×3+6 9 90"));
}
