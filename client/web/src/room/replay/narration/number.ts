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
    return t("room.replay.name_found_the_number", {
      name,
      count: guesses,
    });
  if (!guess)
    return guesses === 1
      ? t("room.replay.name_made_a_guess", { name })
      : t("room.replay.name_made_guess_number", { name, number: guesses });
  if (guess.hint === NumberHint.UNSPECIFIED)
    return t("room.replay.name_sealed_the_guess", { name, guess: guess.value, points: guess.worth });
  return guess.hint === NumberHint.HIGHER
    ? t("room.replay.name_guessed_guess_the", { name, guess: guess.value })
    : t("room.replay.name_guessed_guess_the_number", { name, guess: guess.value });
}

export function narrateNumber({ kind }: NumberEvent, player: Player | undefined): string | undefined {
  const name = nameOf(player);
  switch (kind.case) {
    case "began":
      return t("room.replay.name_is_thinking_of", { name, highest: kind.value.max });
    case "chosen":
      return t("room.replay.name_has_chosen_the", { name });
    case "listShown":
      return t("room.replay.here_is_list_list", { list: kind.value.list });
    case "listAnswered":
      return kind.value.inList
        ? t("room.replay.name_says_the_number", { name, list: kind.value.list })
        : t("room.replay.name_says_the_number_is", { name, list: kind.value.list });
    case "guessed":
      return narrateGuess(kind.value, name);
    case "undone":
      return t("room.replay.name_took_back_the", {
        name,
        list: kind.value.list,
      });
    case "passed":
      return kind.value.outOfTime
        ? t("room.replay.name_is_out_of", { name })
        : t("room.replay.name_passed", { name });
  }
}

export function narrateNumberReveal({ number, terms, lie }: NumberReveal): string {
  if (terms.length > 1)
    return t("room.replay.the_number_was_number", {
      number,
      sum: `${terms.join(" + ")} = ${number}`,
    });
  return lie === undefined
    ? t("room.replay.the_number_was_number_2", { number })
    : t("room.replay.the_number_was_number_and", { number, list: lie });
}
