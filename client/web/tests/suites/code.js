// Python in the browser: the editor, the worker, and the two exercises.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "../support/accessibility.js";
import { button, download, field, heading, press, see, tabLogin } from "../support/actions.js";
import { answer, idle, LAPTOP, openCode, output, run, write } from "../support/code.js";
import { scenario } from "../support/scenario.js";

const GUESSER = readFileSync(
  new URL("../../../../tests/fixtures/number_guesser.py.txt", import.meta.url),
  "utf8",
);

export function codeTests() {
  scenario(
    "output, input and tracebacks are as in a terminal, and a loop can be stopped",
    async ({ open }) => {
      const page = await openCode(await open(LAPTOP));
      const asking = `import random, time
from combo_lock import ComboLock
secret, began, lock = random.random(), time.time(), ComboLock()
print("<b>", secret, began, lock.try_many(range(10000)), random.Random().random())
while True:
    try:
        age = int(input("Age? "))
        break
    except:
        print("Digits, please.")
print("<b>", secret, began, lock.try_many(range(10000)))
print("Next year", age + 1, input("Name? "))`;
      await run(page, asking, "Age?");
      await answer(page, "ten", "Digits, please.");
      await answer(page, "10", "Name?");
      await answer(page, "Zoë", "Next year 11 Zoë");
      await idle(page);
      assert.match(
        await output(page).innerText(),
        /^(<b> .*\)) \S+\nAge\? ten\nDigits, please\.\nAge\? 10\n\1\nName\? Zoë\nNext year 11 Zoë\n$/,
      );

      await run(page, "import combo_lock\ndef f():\n    combo_lock.ComboLock().enter(12)\nf()", "ValueError");
      const traceback = await output(page).innerText();
      assert.deepEqual(traceback.match(/File .*/g), [
        'File "locks.py", line 4, in <module>',
        'File "locks.py", line 3, in f',
      ]);
      assert.match(traceback, /enter\(12\)/);
      await run(page, "x = 1\nif x = 2: pass", /line 2[^]*SyntaxError/);
      await run(page, "print(secret)", "NameError");
      await run(
        page,
        "import random, json\nrandom.randint = json.x = print = 6\nrandom.randint()",
        "TypeError",
      );
      await run(page, "from parlour import *\nimport random\nprint(random.randint(7, 7), Try)", "7 <class");

      await run(page, "while True: print('again ' * 10)", "characters is not shown");
      await press(page, "Stop");
      await see(output(page), "Stopped.");
      await run(page, "import sys; print(6 * 7); sys.exit()", /^42$/m);
      await idle(page);
      await assertAccessible(page);
    },
  );

  scenario("code has no token and cannot reach the server", async ({ server, open, faults }) => {
    const page = await openCode(await open(LAPTOP));
    await run(page, "import parlour; parlour.Client()", "cannot call the server");
    await run(
      page,
      "import js; print([hasattr(js, n) for n in ('localStorage', 'sessionStorage', 'document')])",
      "[False, False, False]",
    );
    const call = `import js\nx = js.XMLHttpRequest.new(); x.open("GET", "${server.url}/server-info.json", False); x.send()`;
    await run(page, call, "NetworkError");
    const reached = await page.workers()[0].evaluate(async (url) => {
      const tries = [
        () => import(`${url}/assets/start.js`),
        () =>
          new Promise((onopen, onerror) =>
            Object.assign(new WebSocket(`${url.replace("http", "ws")}/play`, "parlour.v1.json"), {
              onopen,
              onerror,
            }),
          ),
      ];
      return (await Promise.allSettled(tries.map(async (attempt) => attempt()))).map(({ status }) => status);
    }, server.url);
    assert.deepEqual(reached, ["rejected", "rejected"]);
    const policy = async (path) => (await page.request.get(path)).headers()["content-security-policy"];
    assert.doesNotMatch(await policy("/code"), /unsafe/);
    assert.equal(
      await policy("/assets/python_worker.js"),
      "default-src 'none'; script-src 'wasm-unsafe-eval'",
    );
    await page.close();
    // The browser reports each blocked attempt.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("Content Security Policy")));
  });

  scenario("work is the player's own, and outlasts a reload and a lost server", async ({ server, open }) => {
    const page = await openCode(await open());
    await press(page, "New");
    await field(page, "Name").fill("my work.py");
    await press(page, "Make the file");
    await server.kill();
    await write(page, "print('é')\n");
    await see(page, "Not saved yet");
    await server.start();
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await see(page, /^Saved$/);
    assert.deepEqual(await download(button(page, "Download")), { name: "my_work.py", text: "print('é')\n" });
    const { programs } = await server.call("TeachingService/ListPrograms", {}, (await tabLogin(page)).token);
    assert.deepEqual(programs, [{ name: "my_work.py", text: "print('é')\n" }]);
    await assertAccessible(page);

    await press(page, "Delete");
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await see(field(page, "Your code"), "Crack 1,000 locks");
    await write(page, "# Mine");
    await press(page, "Start again");
    await page.getByRole("dialog").getByRole("button", { name: "Start again" }).click();
    await see(field(page, "Your code"), "Crack 1,000 locks");
  });

  scenario("the starters run: locks are plotted, and the guesser is checked", async ({ open }) => {
    const page = await openCode(await open(LAPTOP));
    await run(page, "", /count_down: mean/);
    await heading(page, "Sequential (built in)").waitFor();
    assert.equal(await page.getByRole("img", { name: "histogram" }).count(), 4);
    await assertAccessible(page);
    await write(page, "from combo_lock import compare\ndef slow(lock):\n    while True: pass\ncompare(slow)");
    await press(page, "Run");
    await see(page, "slow: 0 of 1,000 locks");

    await field(page, "File").selectOption("number_guesser.py");
    await run(page, "", "Not yet. magicLists should be");
    assert.match((await download(button(page, "magicList2.txt"))).text, /^8\n9\n/);
    const ending =
      "import parlour\nparlour.check_guesser(NumberGuesser)\nprint('It is', NumberGuesser().checkList())";
    await run(page, GUESSER + ending, /All right[^]*28 29 30 31/);
    for (const [line, next] of [
      ["y", "8 9 10"],
      ["n", "4 5 6"],
      ["n", "2 3 6"],
      ["y", "1 3 5"],
      ["y", "It is 19"],
    ])
      await answer(page, line, next);
  });

  scenario("the server shows its manual, with working links", async ({ open }) => {
    const page = await open();
    await page.goto("/help/");
    await page.getByRole("heading", { level: 1, name: /^Play/ }).waitFor();
    await page.goto("/docs");
    await heading(page, "A first bot in Python").waitFor();
    await assertAccessible(page);
    const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href));
    const texts = new Map();
    for (const { pathname, hash } of links.map((link) => new URL(link))) {
      if (!texts.has(pathname)) {
        const response = await page.request.get(pathname);
        assert.equal(response.status(), 200, pathname);
        texts.set(pathname, await response.text());
      }
      assert.ok(!hash || texts.get(pathname).includes(`id="${hash.slice(1)}"`), pathname + hash);
    }
    assert.equal((await page.request.get("/docs/nothing")).status(), 404);
  });
}
