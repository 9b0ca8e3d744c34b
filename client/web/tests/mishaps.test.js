// What people, phones and networks do to a game. It takes the same variables as web.test.js.
import { after, describe } from "node:test";
import { absenceTests } from "./suites/absence.js";
import { browserTests } from "./suites/browsers.js";
import { layoutTests } from "./suites/layout.js";
import { tapTests } from "./suites/taps.js";
import { closeBrowser } from "./support/scenario.js";

describe("mishaps", () => {
  after(closeBrowser);
  describe("absence", absenceTests);
  describe("taps", tapTests);
  describe("browsers", browserTests);
  describe("layout", layoutTests);
});
