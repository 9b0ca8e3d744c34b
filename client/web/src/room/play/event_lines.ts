// What the chat says of the events that are not chat.
import type { Event } from "../../generated/parlour/v1/event_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { ChatMode, type RoomPolicy } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";

function describePolicy({ chat, membersOnly, approveNewcomers, generatedNames }: RoomPolicy): string {
  const chatting = {
    [ChatMode.UNSPECIFIED]: t("Chat is on."),
    [ChatMode.ON]: t("Chat is on."),
    [ChatMode.OFF]: t("Chat is off."),
    [ChatMode.BETWEEN_ROUNDS]: t("Chat is open between rounds."),
  };
  return [
    chatting[chat],
    membersOnly !== undefined && (membersOnly ? t("Only members may join.") : t("Guests may join.")),
    approveNewcomers && t("The host lets newcomers in one by one."),
    generatedNames && t("Newcomers are given names."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Undefined for an event that the chat does not show. */
export function describeEvent({ kind, player }: Event): string | undefined {
  const name = player?.name;
  switch (kind.case) {
    case "joined":
      if (kind.value.spectator) return t("{name} is watching.", { name });
      return kind.value.role === GroupRole.GUEST
        ? t("{name} joined as a guest, whose points do not count for the group's table.", { name })
        : t("{name} joined.", { name });
    case "left":
      return t("{name} left.", { name });
    case "removed":
      return kind.value.hidden
        ? t("The host removed a player.")
        : t("{name} was removed by the host.", { name });
    case "hostChanged":
      return t("{name} is now the host.", { name });
    case "doorChanged":
      return kind.value.closedToNewcomers
        ? t("{name} closed the room to newcomers.", { name })
        : t("{name} opened the room to newcomers.", { name });
    case "policyChanged":
      return kind.value.policy && describePolicy(kind.value.policy);
    case "notice":
      return t("Notice from the server's owner: {text}", { text: kind.value.text });
    case "renamed":
      return kind.value.forgotten ? t("A player's name and chat have been erased.") : undefined;
  }
}
