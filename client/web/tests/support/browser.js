// Chromium, and the devices that it imitates.
import { chromium } from "playwright-core";
import { findProgram, TIMEOUT_MS } from "./process.js";

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const NARROW_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };
/** A phone on which new controls ignore taps for a moment, as they do for people. */
export const GUARDED_PHONE = { ...PHONE, guarded: true };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

function findChromium() {
  const path = findProgram("chromium", "chromium-browser", "google-chrome");
  if (!path) throw new Error("The web tests need chromium on PATH.");
  return path;
}

/** The browser can reach `host` and nothing else. */
export function launchBrowser(host = "127.0.0.1", { scrollbars = false } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    ignoreDefaultArgs: scrollbars ? ["--hide-scrollbars"] : [],
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-first-run",
      "--no-proxy-server",
      `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${host}`,
    ],
  });
}

/** A script knows what it is about to press, and would spend most of a test waiting for each new control. */
function acceptTapsAtOnce() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("[data-fresh] { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
}

/** Opens a page with storage of its own. Uncaught errors and breaches of the CSP are added to `faults`. */
export async function openDevice(browser, baseURL, { guarded, ...device }, faults) {
  const context = await browser.newContext({ baseURL, reducedMotion: "reduce", locale: "en-GB", ...device });
  if (!guarded) await context.addInitScript(acceptTapsAtOnce);
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  return context.newPage();
}
