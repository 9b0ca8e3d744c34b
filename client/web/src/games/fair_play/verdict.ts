// The outcomes of a fair-play check, in words.
import type { Audit } from "../game_ui";

export function fair(secrets: number, clues: number): Audit {
  const unchanged = `${secrets === 1 ? "the secret" : "the secrets"} never changed`;
  const truthful = clues === 1 ? "the 1 clue was true" : `all ${clues} clues were true`;
  return { verdict: "fair", text: `Fair play checked: ${unchanged}${clues > 0 ? `, and ${truthful}` : ""}.` };
}

export function unfair(fault: string): Audit {
  return { verdict: "unfair", text: `The server cheated: ${fault}.` };
}

function unchecked(cause: string): Audit {
  return { verdict: "unchecked", text: `Fair play could not be checked, because ${cause}.` };
}

export const SECRET_WITHHELD = unfair("the round counts, but a secret was not revealed");
export const NOTHING_REVEALED = unchecked("no secret was revealed");
export const START_MISSED = unchecked("this browser did not see the start of the round");
