// Why a room closed or a round did not count, in words.
import { CloseReason, type Event } from "../generated/parlour/v1/event_pb";
import { VoidReason } from "../generated/parlour/v1/room_pb";
import { t } from "../ui/messages";

const CLOSINGS: Partial<Record<CloseReason, string>> = {
  [CloseReason.EVERYONE_LEFT]: t("api.everyone_has_left"),
  [CloseReason.IDLE]: t("api.nobody_was_using_it"),
  [CloseReason.MATCH_OVER]: t("api.the_match_is_over"),
  [CloseReason.PLAYER_LEFT]: t("api.a_player_left_before"),
  [CloseReason.WALKOVER]: t("api.a_player_did_not"),
  [CloseReason.DECIDED_WITHOUT_PLAY]: t("api.the_match_has_been"),
  [CloseReason.RESULT_SET]: t("api.the_organiser_has_set"),
  [CloseReason.PLAYER_WITHDRAWN]: t("api.a_player_has_been"),
  [CloseReason.TOURNAMENT_ENDED]: t("api.the_organiser_has_ended"),
  [CloseReason.GROUP_DELETED]: t("api.its_group_has_been"),
  [CloseReason.ASSIGNMENT_ENDED]: t("api.an_organiser_has_ended"),
  [CloseReason.BY_OWNER]: t("api.the_servers_owner_closed"),
};

export const VOID_CAUSES: Partial<Record<VoidReason, string>> = {
  [VoidReason.NOT_DEALT]: t("api.it_ended_before_the"),
  [VoidReason.LOCK_NOT_SET]: t("api.it_ended_before_the_cracking"),
  [VoidReason.NUMBER_NOT_CHOSEN]: t("api.it_ended_before_the_number"),
  [VoidReason.LISTS_NOT_ANSWERED]: t("api.it_ended_before_every"),
  [VoidReason.THINKER_DID_NOT_ANSWER]: t("api.the_thinker_did_not"),
  [VoidReason.NO_NUMBER_FITS]: t("api.no_number_in_the"),
  [VoidReason.KEY_LOST]: t("api.the_server_has_lost"),
};

/** Undefined if the room has not closed. */
export function closingCause(events: readonly Event[]): string | undefined {
  for (const { kind } of events) if (kind.case === "roomClosed") return CLOSINGS[kind.value.reason] ?? "";
}
