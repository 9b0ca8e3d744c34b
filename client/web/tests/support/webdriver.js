// Firefox and WebKit, driven by WebDriver, because Playwright can drive only its own builds of them.
// The port is fixed, so this belongs in a private network.
import { findProgram, Process, temporaryFolder, until } from "./process.js";

const PORT = 4444;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function command(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

function startFirefox() {
  const options = { binary: findProgram("firefox-esr"), args: ["-headless"] };
  const driver = new Process("geckodriver", ["--port", String(PORT), "--profile-root", temporaryFolder()]);
  return { processes: [driver], capabilities: { "moz:firefoxOptions": options } };
}

async function startWebKit() {
  const screen = new Process("Xvfb", ["-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1024x900x24"]);
  const [, display] = await screen.expect(/^(\d+)\n/m);
  const driver = new Process("WebKitWebDriver", [`--port=${PORT}`], {
    PATH: process.env.PATH,
    HOME: temporaryFolder(),
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    // Its sandbox cannot start within a private network. It opens only the test's own server.
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
  });
  return { processes: [driver, screen], capabilities: {} };
}

/** `engine` is "Firefox" or "WebKit". */
export async function openBrowser(engine) {
  const { processes, capabilities } = await (engine === "Firefox" ? startFirefox() : startWebKit());
  await until("the driver listened", () => command("GET", "/status").catch(() => false));
  const { sessionId } = await command("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const post = (path, body = {}) => command("POST", `/session/${sessionId}${path}`, body);
  const text = () => post("/execute/sync", { script: "return document.body.innerText", args: [] });

  /** The element may be missing or replaced while the page is drawn, so it is looked for until the step works. */
  async function withElement(xpath, step, body) {
    const attempt = async () => {
      const element = await post("/element", { using: "xpath", value: xpath });
      await post(`/element/${element[ELEMENT]}/${step}`, body);
      return true;
    };
    await until(`${xpath} took a ${step}`, () => attempt().catch(() => false));
  }

  return {
    text,
    goto: (url) => post("/url", { url }),
    see: (wanted) => until(`“${wanted}” was shown`, async () => (await text()).includes(wanted)),
    type: (label, text) =>
      withElement(`//input[@aria-label="${label}" or @id=//label[.="${label}"]/@for]`, "value", { text }),
    async press(...names) {
      for (const name of names) {
        const named = `(normalize-space()="${name}" or @aria-label="${name}")`;
        await withElement(
          `//button[${named} and not(@data-fresh or @disabled or @aria-busy="true")]`,
          "click",
        );
      }
    },
    async close() {
      await command("DELETE", `/session/${sessionId}`);
      for (const child of processes) child.stop();
    },
  };
}
