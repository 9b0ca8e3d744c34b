// The page's handle on Python: it starts a worker, sends it one request at a time, and can end it.
import { Failure } from "../../../api/failure";
import { t } from "../../../ui/messages";
import type { Outcome, Report, Request, Runtime } from "./messages";

async function fetchAsset(name: string): Promise<ArrayBuffer> {
  const response = await fetch(`/assets/${name}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

async function fetchRuntime(): Promise<Runtime> {
  try {
    const [wasm, library, wheel] = await Promise.all([
      fetchAsset("pyodide.asm.wasm"),
      fetchAsset("python_stdlib.zip"),
      fetchAsset(PYTHON_WHEEL),
    ]);
    return { wasm, library, wheel };
  } catch {
    throw new Failure("UNREACHABLE", t("tools.code.python_did_not_load"));
  }
}

export class Interpreter {
  private readonly worker = new Worker("/assets/python_worker.js", { type: "module" });
  private waiting?: { resolve: (outcome: Outcome) => void; reject: (failure: Failure) => void };
  /** Why the worker has ended. Every later request is rejected with this. */
  ended?: Failure;
  readonly ready: Promise<unknown>;

  constructor(onReport: (report: Report) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Report | Outcome>) => {
      if (data.kind === "output" || data.kind === "progress" || data.kind === "plot") onReport(data);
      else this.waiting?.resolve(data);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      const message = event.message
        ? t("tools.code.python_could_not_go", { error: event.message })
        : t("tools.code.python_could_not_go_on");
      this.end(new Failure("PYTHON_FAILED", message));
    };
    this.ready = new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      fetchRuntime().then(
        (runtime) => this.worker.postMessage({ kind: "start", runtime }),
        (failure: Failure) => this.end(failure),
      );
    });
    this.ready.catch(() => undefined); // The next request reports it.
  }

  async ask(request: Request): Promise<Outcome> {
    await this.ready;
    if (this.ended) throw this.ended;
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.worker.postMessage(request);
    });
  }

  end(failure = new Failure("STOPPED", t("tools.code.stopped"))): void {
    this.ended ??= failure;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.waiting?.reject(failure);
  }
}
