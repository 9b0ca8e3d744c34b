// Checks a page with axe.
import axe from "axe-core";
import assert from "node:assert/strict";

async function seriousFaults() {
  const { violations } = await globalThis.axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** The page as it stands has no serious fault in either theme, and does not scroll sideways. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await page.evaluate(seriousFaults), []);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${page.url()} is ${width} px wide.`);
}
