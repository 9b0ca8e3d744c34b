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
    rounds && t("room.play.rounds", { count: rounds }),
    clocks === false && t("room.play.no_clocks"),
    teams && t("room.play.teams", { count: teams }),
    hints && game.hint && t("room.play.hints"),
    hidden?.seed && !isArranged(room) && t("room.play.seeded"),
  ];
  return (
    <>
      <ul class="row" aria-label={t("room.play.options")}>
        {facts.filter(Boolean).map((fact) => (
          <li key={fact} class="chip">
            {fact}
          </li>
        ))}
      </ul>
      <game.Example config={room.config} />
      <details class="disclosure">
        <summary>{t("room.play.all_the_rules")}</summary>
        <ol class="rules">
          {game.rules(room.config).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
          {Boolean(teams) && <li>{t("room.play.in_each_round_a")}</li>}
        </ol>
      </details>
    </>
  );
}
