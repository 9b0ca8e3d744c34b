// The room's options in brief, and how to play under them.
import { isArranged } from "../../api/room_facts";
import { t } from "../../ui/messages";
import { useRoom } from "./room_context";

export function Rules() {
  const { room, game } = useRoom();
  if (!room.config) return null;
  const { rounds, clocks, teams, hints, hidden } = room.config;
  const facts = [
    ...game.summary(room.config),
    rounds && t("{count, plural, one {# round} other {# rounds}}", { count: rounds }),
    clocks === false && t("No clocks"),
    teams && t("{count, plural, one {# team} other {# teams}}", { count: teams }),
    hints && game.hint && t("Hints"),
    hidden?.seed && !isArranged(room) && t("Seeded"),
  ];
  return (
    <>
      <ul class="row" aria-label={t("Options")}>
        {facts.filter(Boolean).map((fact) => (
          <li key={fact} class="chip">
            {fact}
          </li>
        ))}
      </ul>
      <game.Example config={room.config} />
      <details class="disclosure">
        <summary>{t("All the rules")}</summary>
        <ol class="rules">
          {game.rules(room.config).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
          {Boolean(teams) && <li>{t("In each round, a team scores the average of its players’ points.")}</li>}
        </ol>
      </details>
    </>
  );
}
