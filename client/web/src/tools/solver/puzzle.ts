// Reads a puzzle from what was typed. The server says whether it is one that can be solved.
import { Failure } from "../../api/failure";
import { t } from "../../ui/messages";

export interface Puzzle {
  tiles: number[];
  target: number;
}

/** The API's numbers have 32 bits, which hold any nine digits. Each language marks thousands in its own way. */
function readNumber(text: string): number {
  if (/^(\d{1,9}|[1-9]\d{0,2}([\s.,٬]\d{3}){1,2})$/.test(text)) return Number(text.replace(/\D/g, ""));
  throw new Failure("BAD_REQUEST", t("tools.solver.text_is_not_a", { text }));
}

/** Blank tiles are left out. */
export function readPuzzle(tiles: string[], target: string): Puzzle {
  const typed = tiles.map((tile) => tile.trim()).filter(Boolean);
  if (typed.length === 0) throw new Failure("BAD_REQUEST", t("tools.solver.type_the_numbers_first"));
  if (!target.trim()) throw new Failure("BAD_REQUEST", t("tools.solver.type_the_target_first"));
  return { tiles: typed.map(readNumber), target: readNumber(target.trim()) };
}
