// What a student does on /code.
import { button, field, press, see } from "./actions.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const output = (page) => page.getByRole("log", { name: "Output" });

export async function openCode(page, name = "Ada") {
  await page.goto("/code");
  await field(page, "Your name").fill(name);
  await press(page, "Continue");
  await field(page, "Your code").waitFor();
  return page;
}

/** Pastes over the file's text. Typing would be indented by the editor. */
export async function write(page, source) {
  await field(page, "Your code").focus();
  await page.keyboard.press("Control+a");
  await field(page, "Your code").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, source);
}

/** Runs this source, and waits until the output has the text. */
export async function run(page, source, text) {
  if (source) await write(page, source);
  await press(page, "Run");
  await see(output(page), text);
}

export async function answer(page, line, text) {
  await field(page, "Your input").fill(line);
  await field(page, "Your input").press("Enter");
  await see(output(page), text);
}

export function idle(page) {
  return button(page, "Stop").and(page.locator(":disabled")).waitFor();
}
