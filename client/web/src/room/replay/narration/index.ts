// The events of a match in words. The server's own text for an event is only in English.
import type { Event } from "../../../generated/parlour/v1/event_pb";
import { GroupRole } from "../../../generated/parlour/v1/player_pb";
import { Presence, type Handicap } from "../../../generated/parlour/v1/room_pb";
import { teamLabel } from "../../../shared/results/team_names";
import { t } from "../../../ui/messages";
import { describeEvent } from "../../play/event_lines";
import { narrateCountdown } from "./countdown";
import { narrateLock } from "./lock";
import { narrateMatchEnd, narrateMatchStart, narrateRoundEnd } from "./match";
import { narrateNumber } from "./number";

function narrateHandicap(name: string | undefined, { attempts, seconds, level }: Handicap): string {
  const withLevel = level > 0;
  if (attempts && seconds)
    return t("room.replay.name_gets_more_attempts", { name, attempts, seconds, withLevel, level });
  if (attempts) return t("room.replay.name_gets_more_attempts_in", { name, attempts, withLevel, level });
  if (seconds) return t("room.replay.name_gets_seconds_more", { name, seconds, withLevel, level });
  return withLevel
    ? t("room.replay.name_gets_level_level", { name, level })
    : t("room.replay.name_has_no_handicap", { name });
}

export function narrate(event: Event): string {
  const { kind, player } = event;
  const name = player?.name;
  switch (kind.case) {
    case "lock":
      return narrateLock(kind.value, player) ?? event.text;
    case "number":
      return narrateNumber(kind.value, player) ?? event.text;
    case "countdown":
      return narrateCountdown(kind.value, name) ?? event.text;
    case "matchStarted":
      return narrateMatchStart(kind.value, name);
    case "roundStarted":
      return t("room.replay.round_round_of_total", {
        round: kind.value.matchRound,
        total: kind.value.matchRounds,
      });
    case "roundEnded":
      return narrateRoundEnd(kind.value, name);
    case "matchEnded":
      return narrateMatchEnd(kind.value, name);
    case "paused":
      return player
        ? t("room.replay.name_paused_the_match", { name })
        : t("room.replay.the_clock_has_stopped");
    case "resumed":
      return player ? t("room.replay.name_resumed_the_match", { name }) : t("room.replay.the_pause_is_over");
    case "wentOnWithout":
      return t("room.replay.the_game_goes_on", { name });
    case "presenceChanged":
      if (kind.value.presence === Presence.HERE) return t("room.replay.name_is_back", { name });
      return kind.value.presence === Presence.AWAY
        ? t("room.replay.name_is_away", { name })
        : t("room.replay.name_lost_the_connection", { name });
    case "roleChanged":
      if (kind.value.role === GroupRole.ORGANISER) return t("room.replay.name_is_an_organiser", { name });
      return kind.value.role === GroupRole.MEMBER
        ? t("room.replay.name_is_a_member", { name })
        : t("room.replay.name_is_no_longer", { name });
    case "rematchAsked":
      return kind.value.withdrawn
        ? t("room.replay.name_does_not_want", { name })
        : t("room.replay.name_asks_for_a", { name });
    case "alertsSet":
      return kind.value.enabled
        ? t("room.replay.name_turned_alerts_on", { name })
        : t("room.replay.name_turned_alerts_off", { name });
    case "chat": {
      const { text, byHost } = kind.value;
      return (
        text &&
        (byHost
          ? t("room.replay.host_name_text", { name, text })
          : t("room.replay.name_text", { name, text }))
      );
    }
    case "renamed":
      return describeEvent(event) ?? t("room.replay.a_player_is_now", { name });
    case "muted":
      return kind.value.muted
        ? t("room.replay.name_is_muted", { name })
        : t("room.replay.name_may_chat_again", { name });
    case "askedToJoin":
      return t("room.replay.somebody_is_waiting_to");
    case "admitted":
      return t("room.replay.the_host_let_somebody");
    case "teamSet":
      return t("room.replay.name_is_in_the", { name, team: teamLabel({ number: kind.value.team }) });
    case "handicapSet":
      return narrateHandicap(name, kind.value);
    default:
      return describeEvent(event) ?? event.text;
  }
}
