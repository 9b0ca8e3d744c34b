// A child process whose output a test can wait for.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** The limit of every wait. It is long, because only a failing test ever reaches it. */
export const TIMEOUT_MS = Number(process.env.PARLOUR_TIMEOUT_MS ?? 45_000);

const running = new Set();
const scratch = mkdtempSync(join(tmpdir(), "parlour-web-"));

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

export function temporaryFolder() {
  return mkdtempSync(join(scratch, "home-"));
}

export function program(name) {
  const folder = process.env.PARLOUR_BIN_DIR;
  if (!folder) throw new Error("Set PARLOUR_BIN_DIR to the folder that holds parlour and parlour-server.");
  return join(folder, name);
}

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export class Process {
  output = "";
  #read = 0;
  #closed = false;
  #changes = new EventEmitter();
  #child;

  /** By default it sees none of the user's settings or files. */
  constructor(command, args, env = { PATH: process.env.PATH, HOME: temporaryFolder() }) {
    const child = (this.#child = spawn(command, args, { env }));
    running.add(child);
    const append = (text) => {
      this.output += text;
      this.#changes.emit("change");
    };
    child.stdout.setEncoding("utf8").on("data", append);
    child.stderr.setEncoding("utf8").on("data", append);
    child.stdin.on("error", (error) => append(error.message));
    child.on("error", (error) => append(error.message));
    /** Resolves to the exit status. */
    this.exited = new Promise((resolve) => {
      child.on("close", (status) => {
        running.delete(child);
        this.#closed = true;
        this.#changes.emit("change");
        resolve(status);
      });
    });
  }

  /** Waits for output after the last match, and gives the new match. */
  async expect(pattern) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    for (;;) {
      const match = pattern.exec(this.output.slice(this.#read));
      if (match) {
        this.#read += match.index + match[0].length;
        return match;
      }
      if (this.#closed || signal.aborted) throw new Error(`${pattern} did not appear in:\n${this.output}`);
      await once(this.#changes, "change", { signal }).catch(() => undefined);
    }
  }

  /** Types a line once the prompt has appeared. */
  async answer(prompt, line) {
    await this.expect(prompt);
    this.#child.stdin.write(`${line}\n`);
  }

  /** Lets it remove its own files. It does not wait, because its children may keep its output open. */
  stop() {
    running.delete(this.#child);
    this.#child.kill("SIGTERM");
  }

  async kill() {
    this.#child.kill("SIGKILL");
    await this.exited;
  }
}

/** Asks again and again until the answer is truthy, and returns it. */
export async function until(what, condition) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await setTimeout(50)) {
    const answer = await condition();
    if (answer) return answer;
  }
  throw new Error(`It never happened that ${what}.`);
}
