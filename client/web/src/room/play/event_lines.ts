// What the chat says of the events that are not chat.
import type { Event } from "../../generated/parlour/v1/event_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { ChatMode, type RoomPolicy } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";

function describePolicy({ chat, membersOnly, approveNewcomers, generatedNames }: RoomPolicy): string {
  const chatting = {
    [ChatMode.UNSPECIFIED]: t("room.play.chat_is_on"),
    [ChatMode.ON]: t("room.play.chat_is_on"),
    [ChatMode.OFF]: t("room.play.chat_is_off"),
    [ChatMode.BETWEEN_ROUNDS]: t("room.play.chat_is_open_between"),
  };
  return [
    chatting[chat],
    membersOnly !== undefined &&
      (membersOnly ? t("room.play.only_members_may_join") : t("room.play.guests_may_join")),
    approveNewcomers && t("room.play.the_host_lets_newcomers"),
    generatedNames && t("room.play.newcomers_are_given_names"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Undefined for an event that the chat does not show. */
export function describeEvent({ kind, player }: Event): string | undefined {
  const name = player?.name;
  switch (kind.case) {
    case "joined":
      if (kind.value.spectator) return t("room.play.name_is_watching", { name });
      return kind.value.role === GroupRole.GUEST
        ? t("room.play.name_joined_as_a", { name })
        : t("room.play.name_joined", { name });
    case "left":
      return t("room.play.name_left", { name });
    case "removed":
      return kind.value.hidden
        ? t("room.play.the_host_removed_a")
        : t("room.play.name_was_removed_by", { name });
    case "hostChanged":
      return t("room.play.name_is_now_the", { name });
    case "doorChanged":
      return kind.value.closedToNewcomers
        ? t("room.play.name_closed_the_room", { name })
        : t("room.play.name_opened_the_room", { name });
    case "policyChanged":
      return kind.value.policy && describePolicy(kind.value.policy);
    case "notice":
      return t("room.play.notice_from_the_servers", { text: kind.value.text });
    case "renamed":
      return kind.value.forgotten ? t("room.play.a_players_name_and") : undefined;
  }
}
