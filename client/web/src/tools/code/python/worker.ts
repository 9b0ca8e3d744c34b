// The worker in which Python runs. The server gives it a policy under which it can load and reach nothing.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Outcome, Request, Runtime } from "./messages";
import replay from "./page_replay.py";
import runner from "./page_runner.py";

/** Takes a request, and returns its outcome, both as JSON. */
type Serve = (request: string) => string;

async function start({ wasm, library, wheel }: Runtime): Promise<Serve> {
  // Pyodide fetches these two files, and takes them in no other way.
  globalThis.fetch = (url) =>
    Promise.resolve(
      (url as URL).toString().endsWith(".wasm")
        ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
        : new Response(library),
    );
  const pyodide = await loadPyodide({
    indexURL: `${location.origin}/assets/`,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    createPyodideModule,
  });
  pyodide.unpackArchive(wheel, "zip", { extractDir: "/parlour" });
  const files = pyodide.FS as { writeFile: (path: string, text: string) => void };
  files.writeFile("/parlour/page_replay.py", replay);
  files.writeFile("/parlour/page_runner.py", runner);
  const makeServe = pyodide.runPython(`
    import sys
    sys.path.append("/parlour")
    sys.path.remove("")
    from page_runner import Runner
    lambda send: Runner(send).serve
  `) as (send: (report: string) => void) => Serve;
  return makeServe((report) => postMessage(JSON.parse(report)));
}

let serve: Serve;

async function handle(request: Request): Promise<Outcome> {
  if (request.kind !== "start") return JSON.parse(serve(JSON.stringify(request))) as Outcome;
  serve = await start(request.runtime);
  return { kind: "finished" };
}

onmessage = ({ data }: MessageEvent<Request>) => {
  // An error here is of Python itself, as when it runs out of memory. The page then starts another.
  void handle(data).then(postMessage, (error: unknown) => setTimeout(() => reportError(error)));
};
