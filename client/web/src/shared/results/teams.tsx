// Teams and their totals. They are sized in em.
import type { Team } from "../../generated/parlour/v1/room_pb";
import { rich, t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";
import { teamLabel } from "./team_names";
import "./teams.css";

/** A team's total is made of means, so it may have a fraction. */
export function teamPoints({ points }: Team): string {
  return formatNumber(points, { maximumFractionDigits: 1 });
}

/** A bar in the team's colour, with its name and, unless `nameOnly`, its total. */
export function TeamBar({ team, nameOnly }: { team: Team; nameOnly?: boolean }) {
  return (
    <p class="team-bar" data-team={team.name}>
      <b class="truncate">{teamLabel(team)}</b>{" "}
      {!nameOnly && (
        <b key={team.points} class="team-points">
          {rich("shared.results.total_points", {
            total: teamPoints(team),
            count: team.points,
            hidden: (inner) => <span class="visually-hidden">{inner}</span>,
          })}
        </b>
      )}
    </p>
  );
}

export function TeamTable({ teams }: { teams: readonly Team[] }) {
  if (teams.length === 0) return null;
  return (
    <ol class="team-table" aria-label={t("shared.results.teams")}>
      {teams.map((team) => (
        <li key={team.number}>
          <TeamBar team={team} />
        </li>
      ))}
    </ol>
  );
}

export function inOrderOfNumber(teams: readonly Team[]): Team[] {
  return [...teams].sort((one, other) => one.number - other.number);
}
