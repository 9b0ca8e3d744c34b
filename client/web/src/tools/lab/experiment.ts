// What a student asks of the lab, and the call that runs it.
import type { Puzzles } from "../../api/puzzles";
import { FIRST_STRATEGIES } from "../../games/lock/strategies";
import type { RunLabResponse_Result } from "../../generated/parlour/v1/puzzle_service_pb";

/** The numbers are as typed. */
export interface Experiment {
  digits: string;
  symbols: string;
  distinct: boolean;
  eachDigit: boolean;
  strategies: string[];
  locks: string;
}

export interface Run {
  digits: number;
  symbols: number;
  distinct: boolean;
  locks: number;
  results: RunLabResponse_Result[];
}

export const FIRST_EXPERIMENT: Experiment = {
  digits: "4",
  symbols: "10",
  distinct: false,
  eachDigit: false,
  strategies: FIRST_STRATEGIES,
  locks: "1000",
};

/** A run may outlast an ordinary call on a small server, and asking again would only add to its work. */
const TIMEOUT_MS = 60_000;

/** Each run draws new locks. */
export async function runExperiment(puzzles: Puzzles, experiment: Experiment): Promise<Run> {
  const request = {
    ...experiment,
    digits: Number(experiment.digits),
    symbols: Number(experiment.symbols),
    locks: Number(experiment.locks),
    seed: BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
  };
  const { results } = await puzzles.runLab(request, { timeoutMs: TIMEOUT_MS });
  return { ...request, results };
}
