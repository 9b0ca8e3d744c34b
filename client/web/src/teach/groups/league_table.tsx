// A group's members by their points.
import { Ellipsis } from "lucide-preact";
import type { GroupMember } from "../../generated/parlour/v1/group_service_pb";
import { Avatar } from "../../players/avatar";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { formatNumber, ordinal } from "../../ui/words";

interface LeagueTableProps {
  members: GroupMember[];
  /** The id of the player whose row is marked. */
  me?: string;
  /** Gives each row a button, which calls this with the member's id. */
  onManage?: (id: string) => void;
}

function Row({ member, me, onManage }: { member: GroupMember } & Omit<LeagueTableProps, "members">) {
  const { player, rank, points, rounds } = member;
  if (!player) return null;
  const mine = player.id === me;
  return (
    <tr class={mine ? "mine" : undefined}>
      <td>
        <span class={`league-place ${points > 0 ? `rank-${rank}` : ""}`}>
          {rounds > 0 && rank > 0 ? ordinal(rank) : "–"}
        </span>
      </td>
      <th scope="row">
        <span class="row nowrap">
          <Avatar player={player} />
          <span class="grow">
            <b>
              <bdi>{member.wholeName || player.name}</bdi>
            </b>
            <small>
              {mine && <strong>{t("teach.groups.you")} · </strong>}
              {rounds > 0 ? t("teach.groups.rounds", { count: rounds }) : t("teach.groups.not_played_yet")}
            </small>
          </span>
        </span>
      </th>
      <td class="league-points">
        <b class="numeric">{formatNumber(points)}</b>
      </td>
      {onManage && (
        <td>
          <Button
            variant="quiet"
            size="icon"
            aria-label={t("teach.groups.manage_name", { name: player.name })}
            onClick={() => onManage(player.id)}
          >
            <Ellipsis />
          </Button>
        </td>
      )}
    </tr>
  );
}

export function LeagueTable({ members, me, onManage }: LeagueTableProps) {
  if (members.length === 0) return <p class="card centre muted">{t("teach.groups.nobody_is_in_this")}</p>;
  return (
    <div class="league card">
      <table aria-label={t("teach.groups.league_table")}>
        <thead class="eyebrow">
          <tr>
            <th scope="col">{t("teach.groups.place")}</th>
            <th scope="col">{t("teach.groups.name")}</th>
            <th scope="col" class="league-points">
              {t("teach.groups.points_2")}
            </th>
            {onManage && <td />}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <Row key={member.player?.id} member={member} me={me} onManage={onManage} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
