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
    return t(
      "{name} gets {attempts, plural, one {# more attempt} other {# more attempts}} and {seconds, plural, one {{seconds} more second} other {{seconds} more seconds}} in each round{withLevel, select, true {, and level {level} in Countdown where everyone scores} other {}}.",
      { name, attempts, seconds, withLevel, level },
    );
  if (attempts)
    return t(
      "{name} gets {attempts, plural, one {# more attempt} other {# more attempts}} in each round{withLevel, select, true {, and level {level} in Countdown where everyone scores} other {}}.",
      { name, attempts, withLevel, level },
    );
  if (seconds)
    return t(
      "{name} gets {seconds, plural, one {{seconds} more second} other {{seconds} more seconds}} in each round{withLevel, select, true {, and level {level} in Countdown where everyone scores} other {}}.",
      { name, seconds, withLevel, level },
    );
  return withLevel
    ? t("{name} gets level {level} in Countdown where everyone scores.", { name, level })
    : t("{name} has no handicap.", { name });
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
      return t("Round {round} of {total}.", { round: kind.value.matchRound, total: kind.value.matchRounds });
    case "roundEnded":
      return narrateRoundEnd(kind.value, name);
    case "matchEnded":
      return narrateMatchEnd(kind.value, name);
    case "paused":
      return player ? t("{name} paused the match.", { name }) : t("The clock has stopped.");
    case "resumed":
      return player
        ? t("{name} resumed the match.", { name })
        : t("The pause is over, and the match goes on.");
    case "wentOnWithout":
      return t("The game goes on without {name}.", { name });
    case "presenceChanged":
      if (kind.value.presence === Presence.HERE) return t("{name} is back.", { name });
      return kind.value.presence === Presence.AWAY
        ? t("{name} is away.", { name })
        : t("{name} lost the connection.", { name });
    case "roleChanged":
      if (kind.value.role === GroupRole.ORGANISER) return t("{name} is an organiser of the group.", { name });
      return kind.value.role === GroupRole.MEMBER
        ? t("{name} is a member of the group.", { name })
        : t("{name} is no longer in the group.", { name });
    case "rematchAsked":
      return kind.value.withdrawn
        ? t("{name} does not want a rematch.", { name })
        : t("{name} asks for a rematch.", { name });
    case "alertsSet":
      return kind.value.enabled
        ? t("{name} turned alerts on.", { name })
        : t("{name} turned alerts off.", { name });
    case "chat": {
      const { text, byHost } = kind.value;
      return (
        text && (byHost ? t("[host] {name}: {text}", { name, text }) : t("{name}: {text}", { name, text }))
      );
    }
    case "renamed":
      return describeEvent(event) ?? t("A player is now called {name}.", { name });
    case "muted":
      return kind.value.muted ? t("{name} is muted.", { name }) : t("{name} may chat again.", { name });
    case "askedToJoin":
      return t("Somebody is waiting to be let in.");
    case "admitted":
      return t("The host let somebody in.");
    case "teamSet":
      return t("{name} is in the {team}.", { name, team: teamLabel({ number: kind.value.team }) });
    case "handicapSet":
      return narrateHandicap(name, kind.value);
    default:
      return describeEvent(event) ?? event.text;
  }
}
