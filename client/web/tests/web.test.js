// Runs the suites of the client's features in one process, so that they share one browser.
//
// PARLOUR_BIN_DIR names the folder of parlour and parlour-server. PARLOUR_WEB_FOLDER, if set, names a
// build of the client to serve in place of the one inside the server.
import { after, describe } from "node:test";
import { accessibilityTests } from "./suites/accessibility.js";
import { adminTests } from "./suites/admin.js";
import { classRoomTests } from "./suites/class_rooms.js";
import { deliveryTests } from "./suites/delivery.js";
import { extrasTests } from "./suites/extras.js";
import { fairPlayTests } from "./suites/fair_play.js";
import { familyTests } from "./suites/family.js";
import { gameTests } from "./suites/games.js";
import { groupTests } from "./suites/groups.js";
import { hostingTests } from "./suites/hosting.js";
import { identityTests } from "./suites/identity.js";
import { lessonTests } from "./suites/lesson.js";
import { lockToolTests } from "./suites/lock_tools.js";
import { organiserTests } from "./suites/organisers.js";
import { projectorTests } from "./suites/projector.js";
import { recoveryTests } from "./suites/recovery.js";
import { textTests } from "./suites/text.js";
import { tournamentAndTrainingTests } from "./suites/tournaments_and_training.js";
import { closeBrowser } from "./support/scenario.js";

describe("the web client", () => {
  after(closeBrowser);
  describe("delivery", deliveryTests);
  describe("games", gameTests);
  describe("hosting", hostingTests);
  describe("recovery", recoveryTests);
  describe("fair play", fairPlayTests);
  describe("text", textTests);
  describe("projector", projectorTests);
  describe("extras", extrasTests);
  describe("lock tools", lockToolTests);
  describe("tournaments and training", tournamentAndTrainingTests);
  describe("groups", groupTests);
  describe("identity", identityTests);
  describe("organisers", organiserTests);
  describe("class rooms", classRoomTests);
  describe("lesson", lessonTests);
  describe("family", familyTests);
  describe("admin", adminTests);
  describe("accessibility", accessibilityTests);
});
