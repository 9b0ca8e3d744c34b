// The client's logic, with no browser and no server.
import { describe } from "node:test";
import { fairPlayTests } from "./units/fair_play.js";
import { layerTests } from "./units/layers.js";
import { loginTests } from "./units/logins.js";
import { messageTests } from "./units/messages.js";
import { sessionTests } from "./units/session.js";
import { workingTests } from "./units/working.js";

describe("session", sessionTests);
describe("logins", loginTests);
describe("fair play", fairPlayTests);
describe("working", workingTests);
describe("layers", layerTests);
describe("messages", messageTests);
