// The number game's events in words.
import { nameOf } from "../../../games/parts/players";
import {
  NumberHint,
  type NumberEvent,
  type NumberEvent_Guessed,
  type NumberReveal,
} from "../../../generated/parlour/v1/number_pb";
import type { Player } from "../../../generated/parlour/v1/player_pb";
import { t } from "../../../ui/messages";

function narrateGuess({ found, guesses, guess }: NumberEvent_Guessed, name: string): string {
  if (found)
    return t("{name} found the number in {count, plural, one {# guess} other {# guesses}}.", {
      name,
      count: guesses,
    });
  if (!guess)
    return guesses === 1
      ? t("{name} made a guess.", { name })
      : t("{name} made guess {number}.", { name, number: guesses });
  if (guess.hint === NumberHint.UNSPECIFIED)
    return t(
      "{name} sealed the guess {guess}, worth {points, plural, one {{points} point} other {{points} points}} if it is right.",
      { name, guess: guess.value, points: guess.worth },
    );
  return guess.hint === NumberHint.HIGHER
    ? t("{name} guessed {guess}: the number is higher.", { name, guess: guess.value })
    : t("{name} guessed {guess}: the number is lower.", { name, guess: guess.value });
}

export function narrateNumber({ kind }: NumberEvent, player: Player | undefined): string | undefined {
  const name = nameOf(player);
  switch (kind.case) {
    case "began":
      return t("{name} is thinking of a number from 1 to {highest}.", { name, highest: kind.value.max });
    case "chosen":
      return t("{name} has chosen the number.", { name });
    case "listShown":
      return t("Here is list {list}.", { list: kind.value.list });
    case "listAnswered":
      return kind.value.inList
        ? t("{name} says the number is in list {list}.", { name, list: kind.value.list })
        : t("{name} says the number is not in list {list}.", { name, list: kind.value.list });
    case "guessed":
      return narrateGuess(kind.value, name);
    case "undone":
      return t("{name} took back the answer to list {list}. Any guess made since is returned.", {
        name,
        list: kind.value.list,
      });
    case "passed":
      return kind.value.outOfTime ? t("{name} is out of time.", { name }) : t("{name} passed.", { name });
  }
}

export function narrateNumberReveal({ number, terms, lie }: NumberReveal): string {
  if (terms.length > 1)
    return t("The number was {number}. The yes lists begin {sum}.", {
      number,
      sum: `${terms.join(" + ")} = ${number}`,
    });
  return lie === undefined
    ? t("The number was {number}.", { number })
    : t("The number was {number}, and the lie was about list {list}.", { number, list: lie });
}
