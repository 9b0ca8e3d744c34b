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
      ? t("Count again match {match} in {code}", { match, code })
      : t("Strike match {match} in {code}", { match, code });
  }
  return undo
    ? t("Count again round {round} of match {match} in {code}", { round, match, code })
    : t("Strike round {round} of match {match} in {code}", { round, match, code });
}

function MatchRow({ match, token, onStrike }: MatchRowProps) {
  const id = useId();
  const { roomId, roomCode: code, rounds } = match;
  const struck = rounds.filter((round) => round.struck).length;
  const allStruck = struck === rounds.length;
  const facts = [
    gameById(match.game).title,
    t("{code}, match {match}", { code, match: match.match }),
    t("{count, plural, one {# round} other {# rounds}}", { count: rounds.length }),
  ];
  if (struck > 0)
    facts.push(
      allStruck
        ? t("Struck")
        : t("{count, plural, one {{count} struck} other {{count} struck}}", { count: struck }),
    );
  const strikeButton = (round: number, undo: boolean) => (
    <EntryButton
      label={undo ? t("Count again") : t("Strike")}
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
          title={t("{code} match {match}", { code, match: match.match })}
          size="small"
          aria-describedby={id}
        />
        {strikeButton(0, allStruck)}
      </Entry>
      {rounds.length > 1 && (
        <details class="disclosure group-rounds">
          <summary>{t("Rounds")}</summary>
          {rounds.map(({ round, struck, players, points }) => (
            <Entry
              key={round}
              title={t("Round {round}", { round })}
              note={[
                t("{count, plural, one {# member} other {# members}}", { count: players }),
                t("{count, plural, one {# point} other {# points}}", { count: points }),
                struck && t("Struck"),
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
      <h2>{t("Matches")}</h2>
      <PagedList version={`${strikes}/${marks}`} load={load} empty={t("No round has been played yet.")}>
        {(matches) => (
          <>
            <p class="muted">
              {t("What you strike leaves the table and the group’s mark sheet until you count it again.")}
            </p>
            <ul class="room-list card link-list" aria-label={t("Matches")}>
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
