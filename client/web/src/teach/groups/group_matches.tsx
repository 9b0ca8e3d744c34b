// A group's matches, finished or not. An organiser can strike a match or a round from the table.
import { useId, useState } from "preact/hooks";
import { api } from "../../api/client";
import { gameById } from "../../games/catalogue";
import type { GroupMatch } from "../../generated/parlour/v1/group_service_pb";
import { formatTime } from "../../shared/results/format";
import { GridButton, MarkSheetButton } from "../../shared/results/mark_sheet";
import { t } from "../../ui/messages";
import { PagedList } from "../../ui/paged_list";
import { Entry, EntryButton } from "./entry";
import type { OpenGroup } from "./with_group";

const PAGE_SIZE = 5;

interface MatchRowProps {
  match: GroupMatch;
  token: string;
  /** Round 0 is the whole match. */
  onStrike: (round: number, undo: boolean) => Promise<unknown>;
}

function strikeLabel({ match, roomCode: code }: GroupMatch, round: number, undo: boolean): string {
  if (round === 0) {
    return undo
      ? t("teach.groups.count_again_match_match", { match, code })
      : t("teach.groups.strike_match_match_in", { match, code });
  }
  return undo
    ? t("teach.groups.count_again_round_round", { round, match, code })
    : t("teach.groups.strike_round_round_of", { round, match, code });
}

function MatchRow({ match, token, onStrike }: MatchRowProps) {
  const id = useId();
  const { roomId, roomCode: code, rounds } = match;
  const struck = rounds.filter((round) => round.struck).length;
  const allStruck = struck === rounds.length;
  const facts = [
    gameById(match.game).title,
    t("teach.groups.code_match_match", { code, match: match.match }),
    t("teach.groups.rounds", { count: rounds.length }),
  ];
  if (struck > 0)
    facts.push(allStruck ? t("teach.groups.struck") : t("teach.groups.count_struck", { count: struck }));
  const strikeButton = (round: number, undo: boolean) => (
    <EntryButton
      label={undo ? t("teach.groups.count_again") : t("teach.groups.strike")}
      fullLabel={strikeLabel(match, round, undo)}
      onPress={() => onStrike(round, undo)}
    />
  );
  return (
    <li>
      <Entry id={id} title={formatTime(match.unixTimeMs)} note={facts.join(" · ")}>
        <MarkSheetButton
          token={token}
          whose={{ case: "room", value: roomId }}
          match={match.match}
          size="small"
          aria-describedby={id}
        />
        <GridButton
          token={token}
          whose={{ case: "room", value: roomId }}
          match={match.match}
          title={t("teach.groups.code_match_match_2", { code, match: match.match })}
          size="small"
          aria-describedby={id}
        />
        {strikeButton(0, allStruck)}
      </Entry>
      {rounds.length > 1 && (
        <details class="disclosure group-rounds">
          <summary>{t("teach.groups.rounds_2")}</summary>
          {rounds.map(({ round, struck, players, points }) => (
            <Entry
              key={round}
              title={t("teach.groups.round_round", { round })}
              note={[
                t("teach.groups.members", { count: players }),
                t("teach.groups.points", { count: points }),
                struck && t("teach.groups.struck"),
              ]
                .filter(Boolean)
                .join(" · ")}
            >
              {strikeButton(round, struck)}
            </Entry>
          ))}
        </details>
      )}
    </li>
  );
}

export function GroupMatches({ group, login: { token }, update }: OpenGroup) {
  const [strikes, setStrikes] = useState(0);
  // New marks change this sum, so the list follows a lesson without being polled itself.
  const marks = group.members.reduce((sum, { rounds }) => sum + rounds, 0);

  async function load(pageToken: string) {
    const page = await api(token).groups.listGroupMatches({
      group: group.id,
      pageSize: PAGE_SIZE,
      pageToken,
    });
    return { items: page.matches, nextPageToken: page.nextPageToken };
  }

  async function strike({ roomId, match }: GroupMatch, round: number, undo: boolean) {
    await update({ case: "strike", value: { roomId, match, round, undo } });
    setStrikes((count) => count + 1);
  }

  return (
    <section class="stack">
      <h2>{t("teach.groups.matches")}</h2>
      <PagedList version={`${strikes}/${marks}`} load={load} empty={t("teach.groups.no_round_has_been")}>
        {(matches) => (
          <>
            <p class="muted">{t("teach.groups.what_you_strike_leaves")}</p>
            <ul class="room-list card link-list" aria-label={t("teach.groups.matches")}>
              {matches.map((match) => (
                <MatchRow
                  key={`${match.roomId}/${match.match}`}
                  match={match}
                  token={token}
                  onStrike={(round, undo) => strike(match, round, undo)}
                />
              ))}
            </ul>
          </>
        )}
      </PagedList>
    </section>
  );
}
