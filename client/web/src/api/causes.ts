// Why a room closed or a round did not count, in words.
import { CloseReason, type Event } from "../generated/parlour/v1/event_pb";
import { VoidReason } from "../generated/parlour/v1/room_pb";
import { t } from "../ui/messages";

const CLOSINGS: Partial<Record<CloseReason, string>> = {
  [CloseReason.EVERYONE_LEFT]: t("Everyone has left."),
  [CloseReason.IDLE]: t("Nobody was using it."),
  [CloseReason.MATCH_OVER]: t("The match is over."),
  [CloseReason.PLAYER_LEFT]: t("A player left before the match began."),
  [CloseReason.WALKOVER]: t("A player did not come in time, and loses by walkover."),
  [CloseReason.DECIDED_WITHOUT_PLAY]: t("The match has been decided without play."),
  [CloseReason.RESULT_SET]: t("The organiser has set the result of this match."),
  [CloseReason.PLAYER_WITHDRAWN]: t(
    "A player has been withdrawn from the tournament, and forfeits the match.",
  ),
  [CloseReason.TOURNAMENT_ENDED]: t("The organiser has ended the tournament."),
  [CloseReason.GROUP_DELETED]: t("Its group has been deleted."),
  [CloseReason.ASSIGNMENT_ENDED]: t("An organiser has ended its assignment."),
  [CloseReason.BY_OWNER]: t("The server's owner closed it."),
};

export const VOID_CAUSES: Partial<Record<VoidReason, string>> = {
  [VoidReason.NOT_DEALT]: t("It ended before the numbers were dealt."),
  [VoidReason.LOCK_NOT_SET]: t("It ended before the cracking began."),
  [VoidReason.NUMBER_NOT_CHOSEN]: t("It ended before the number was chosen."),
  [VoidReason.LISTS_NOT_ANSWERED]: t("It ended before every list was answered."),
  [VoidReason.THINKER_DID_NOT_ANSWER]: t("The thinker did not answer the list."),
  [VoidReason.NO_NUMBER_FITS]: t("No number in the range fits those answers."),
  [VoidReason.KEY_LOST]: t("The server has lost the key that decrypts this round's secrets."),
};

/** Undefined if the room has not closed. */
export function closingCause(events: readonly Event[]): string | undefined {
  for (const { kind } of events) if (kind.case === "roomClosed") return CLOSINGS[kind.value.reason] ?? "";
}
