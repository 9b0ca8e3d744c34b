// What a student's program is doing and has shown, and the actions that change that.
import { signal } from "@preact/signals";
import { failureOf } from "../../api/failure";
import { t } from "../../ui/messages";
import { Interpreter } from "./python/interpreter";
import type { Outcome, Plotted, Report, Request } from "./python/messages";

export type Piece = { style: "output" | "error" | "typed"; text: string } | { plot: Plotted[] };
export type BotGame = "lock" | "countdown";

/** The page keeps this many characters of a bot that prints through a long contest. */
const MOST_SHOWN = 400_000;
const MOST_PIECES = 2000;

export class RunState {
  readonly phase = signal<"idle" | "starting" | "running" | "input" | "playing">("idle");
  readonly pieces = signal<readonly Piece[]>([]);
  readonly progress = signal<{ label: string; done: number; total: number } | undefined>(undefined);
  /** Set once a run has ended with a bot that is ready to play. */
  readonly bot = signal<BotGame | undefined>(undefined);

  private python = this.startPython();
  private work = new AbortController();
  /** A program can print faster than the page can draw, so this is shown once a frame. */
  private latest: Piece[] = [];
  private frame = 0;

  async run(name: string, source: string): Promise<void> {
    if (this.phase.value !== "idle" && this.phase.value !== "input") return;
    this.clear();
    await this.during("starting", async () => {
      if (this.python.ended) this.python = this.startPython();
      await this.python.ready;
      this.phase.value = "running";
      return this.ask({ kind: "run", name, source });
    });
  }

  async answer(line: string): Promise<void> {
    if (this.phase.value !== "input") return;
    this.print(`${line}\n`, "typed");
    await this.during("running", () => this.ask({ kind: "answer", line }));
  }

  /** `match` plays with the bot until it is over, or until its signal says to stop. */
  async play(match: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.phase.value === "idle") await this.during("playing", match);
  }

  /** The bot's moves on a view, all in the API's JSON. */
  async moves(room: string): Promise<string[]> {
    const outcome = await this.ask({ kind: "moves", room });
    return outcome.kind === "moves" ? outcome.moves : [];
  }

  stop(): void {
    if (this.phase.value === "idle") return;
    if (this.phase.value !== "input") this.python.end();
    this.work.abort();
    this.print(`\n${t("tools.code.stopped")}\n`, "error");
    this.bot.value = this.progress.value = undefined;
    this.phase.value = "idle";
  }

  /** Stops, and forgets what was shown. */
  reset(): void {
    this.stop();
    this.clear();
  }

  close(): void {
    this.work.abort();
    this.python.end();
  }

  print(text: string, style: "output" | "error" | "typed" = "output"): void {
    const last = this.latest.at(-1);
    if (last && "style" in last && last.style === style)
      this.latest[this.latest.length - 1] = { style, text: last.text + text };
    else this.latest.push({ style, text });
    this.drawSoon();
  }

  private startPython(): Interpreter {
    return new Interpreter((report) => this.show(report));
  }

  private clear(): void {
    this.latest = [];
    this.pieces.value = [];
    this.bot.value = undefined;
  }

  private async ask(request: Request): Promise<Outcome> {
    const outcome = await this.python.ask(request);
    if (outcome.kind === "failed") throw new Error(outcome.traceback);
    return outcome;
  }

  private async during(
    phase: "starting" | "running" | "playing",
    work: (signal: AbortSignal) => Promise<Outcome | void>,
  ): Promise<void> {
    const { signal } = (this.work = new AbortController());
    this.phase.value = phase;
    const outcome = await work(signal).catch((error: unknown) => {
      if (!signal.aborted) this.print(`${failureOf(error).message.trimEnd()}\n`, "error");
    });
    if (signal.aborted) return;
    if (outcome?.kind === "finished") this.bot.value = outcome.bot;
    if (this.python.ended) this.bot.value = undefined;
    this.progress.value = undefined;
    this.draw();
    this.phase.value = outcome?.kind === "input" ? "input" : "idle";
  }

  private show(report: Report): void {
    if (report.kind === "output") this.print(report.text, report.error ? "error" : "output");
    else if (report.kind === "progress")
      this.progress.value = report.done < report.total ? report : undefined;
    else {
      this.latest.push({ plot: report.results });
      this.drawSoon();
    }
  }

  private drawSoon(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.latest = this.latest
      .slice(-MOST_PIECES)
      .map((piece) => ("text" in piece ? { ...piece, text: piece.text.slice(-MOST_SHOWN) } : piece));
    this.pieces.value = [...this.latest];
  }
}
