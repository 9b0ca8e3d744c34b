// What the page and the Python worker say to each other. The worker is never sent a token.

/** The files that the worker needs. The page fetches them, since the worker may connect to nothing. */
export interface Runtime {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  wheel: ArrayBuffer;
}

export type Request =
  | { kind: "start"; runtime: Runtime }
  | { kind: "run"; name: string; source: string }
  | { kind: "answer"; line: string }
  /** `room` is the API's JSON for a view. */
  | { kind: "moves"; room: string };

export interface Plotted {
  strategy: string;
  attempts: number[];
  mean: number;
  expected?: number;
}

/** Sent at any time while Python works. */
export type Report =
  | { kind: "output"; text: string; error?: boolean }
  | { kind: "progress"; label: string; done: number; total: number }
  | { kind: "plot"; results: Plotted[] };

/** Each request ends with one of these. */
export type Outcome =
  /** `bot` is the game that the file's bot plays, if it has one. */
  | { kind: "finished"; bot?: "lock" | "countdown" }
  | { kind: "input" }
  /** Each is the API's JSON for a move of the bot's game. */
  | { kind: "moves"; moves: string[] }
  | { kind: "failed"; traceback: string };
