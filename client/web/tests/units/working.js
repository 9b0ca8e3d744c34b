// Typed Countdown working that goes on from made tiles.
import assert from "node:assert/strict";
import { it } from "node:test";
import { importSources } from "../support/sources.js";

const { withMadeTiles } = await importSources("games/countdown/working");
const after66 = (typed) => withMadeTiles(typed, [6, 11, 2], [{ left: 0, sign: "×", right: 1 }]);

export function workingTests() {
  it("a made tile brings its step", () => assert.equal(after66("66 + 2"), "6 × 11 = 66; 66 + 2"));
  it("a leading operator goes on from the latest tile", () =>
    assert.equal(after66("+ 2"), "6 × 11 = 66; 66 + 2"));
  it("working that makes the number itself needs nothing", () =>
    assert.equal(after66("6*11 = 66; 66+2"), undefined));
}
