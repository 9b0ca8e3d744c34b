// Locks in a set: in its list, on the board and on paper.
import { create } from "@bufbuild/protobuf";
import { useSignal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { LockClues, LockGuessSchema, type LockConfig } from "../../generated/parlour/v1/lock_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import type { SetPuzzle } from "../../generated/parlour/v1/teaching_service_pb";
import { Fit } from "../../ui/fit";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import type { GameSets, PuzzleFormat, SetPuzzleProps, SoloOption } from "../game_ui";
import { Board } from "./board";
import { CombinationEntry } from "./combination_entry";
import { allCombinations, bearsOut, isCountable, trueClaim } from "./evidence";
import { Padlock } from "./padlock";
import { optionsOf } from "./round";
import { shapeOf } from "./wording";

export const options: SoloOption[] = [
  {
    field: "digits",
    label: t("games.lock.digits"),
    choices: [3, 2, 4, 5].map((value) => ({ value, label: String(value) })),
  },
  {
    field: "symbols",
    label: t("games.lock.each_digit"),
    choices: [6, 4, 8, 10].map((value) => ({
      value,
      label: t("games.lock.0_to_highest", { highest: value - 1 }),
    })),
  },
  {
    field: "clues",
    label: t("games.lock.clues"),
    choices: [
      { value: LockClues.PEGS, label: t("games.lock.pegs") },
      { value: LockClues.EACH_DIGIT, label: t("games.lock.on_each_digit") },
    ],
  },
];

export const format: PuzzleFormat = { example: "042\n315", help: t("games.lock.one_combination_on_each") };

function secretOf({ solution }: SetPuzzle): number[] {
  return solution?.reveal.case === "lock" ? (solution.reveal.value.locks[0]?.digits ?? []) : [];
}

export const deal: GameSets["deal"] = async (puzzles, config, _level, count) =>
  (await puzzles.dealPuzzles({ lock: optionsOf(config), count })).combinations;

export function hardness({ config }: SetPuzzleProps): string {
  const { digits = 0, symbols = 0, distinct } = optionsOf(config);
  const choices = Array.from({ length: digits }, (_, place) => symbols - (distinct ? place : 0));
  return t("games.lock.combinations", {
    count: choices.reduce((product, count) => product * count, 1),
  });
}

/** A lock's solution is its combination, which a list already gives as its text. */
export const Solutions = () => null;

/** The class calls out tries, and somebody types them. */
export function OnBoard({ puzzle, config, solved }: SetPuzzleProps & { solved: boolean }) {
  const { digits = 0, symbols = 0, clues } = optionsOf(config);
  const secret = secretOf(puzzle);
  const [tries, setTries] = useState<number[][]>([]);
  const entered = useSignal<number[]>([]);
  const action = useAction();
  const guesses = tries.map((tried) => create(LockGuessSchema, trueClaim(clues, secret, tried)));
  const tryOpen = (tried: number[]) => {
    setTries([...tries, tried]);
    entered.value = [];
    return Promise.resolve();
  };
  return (
    <Fit>
      <div class="game-columns centred">
        {solved || guesses.some(({ opened }) => opened) ? (
          <Padlock length={digits} faces={secret} open />
        ) : (
          <CombinationEntry
            shape={{ digits, symbols }}
            entered={entered}
            tool={null}
            submitLabel={t("games.lock.try")}
            action={action}
            onSubmit={tryOpen}
          />
        )}
        <Board guesses={guesses} total={guesses.length} />
      </div>
    </Fit>
  );
}

export function instructions(config: RoomConfig): string {
  const lock = optionsOf(config);
  const clues =
    lock.clues === LockClues.EACH_DIGIT ? t("games.lock.a_digit_in_a") : t("games.lock.a_solid_peg_means");
  const { digits, highest, distinct } = shapeOf(lock);
  const task = t("games.lock.each_lock_has_digits", { digits, highest, distinct });
  return `${task} ${clues}`;
}

/** Wrong tries whose clues leave only the secret. Each could have been right when it was made. */
function decidingTries(lock: LockConfig, secret: number[]) {
  const STRIDE = 0.618; // It spreads the tries, and gives the same ones at every printing.
  const guesses = [];
  let others = allCombinations(lock).filter((combination) => combination.join() !== secret.join());
  for (let tried; (tried = others[Math.floor(others.length * STRIDE)]);) {
    const claim = trueClaim(lock.clues, secret, tried);
    guesses.push(create(LockGuessSchema, claim));
    others = others.filter((combination) => bearsOut(claim, lock, combination));
  }
  return guesses;
}

export function OnPaper({ puzzle, config }: SetPuzzleProps) {
  const lock = optionsOf(config);
  const secret = secretOf(puzzle);
  const printable = isCountable(lock) && lock.clues !== LockClues.NONE;
  const guesses = useMemo(() => (printable ? decidingTries(lock, secret) : []), [puzzle]);
  if (!printable) return <p>{t("games.lock.a_lock_on_paper")}</p>;
  return (
    <>
      <Board guesses={guesses} total={guesses.length} />
      <p class="paper-boxes" dir="ltr">
        {secret.map((_, place) => (
          <b key={place} />
        ))}
      </p>
    </>
  );
}
