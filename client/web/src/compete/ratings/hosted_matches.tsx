// The matches that a player hosted, finished or not, latest first, each with its mark sheet.
import { useId } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { gameById } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import type { Match } from "../../generated/parlour/v1/rating_service_pb";
import { formatTime } from "../../shared/results/format";
import { MarkSheetButton } from "../../shared/results/mark_sheet";
import { t } from "../../ui/messages";
import { replayPath } from "../../ui/navigation";
import { PagedList } from "../../ui/paged_list";

export function HostedMatches({ login }: { login: Login }) {
  const load = async (pageToken: string) => {
    const whose = { case: "hosted", value: true } as const;
    const page = await api(login.token).ratings.listMatches({ whose, pageToken });
    return { items: page.matches, nextPageToken: page.nextPageToken };
  };
  return (
    <PagedList load={load} empty={t("compete.ratings.name_has_not_hosted", { name: login.name })}>
      {(matches) => (
        <ol class="hosted-matches card link-list" aria-label={t("compete.ratings.matches")}>
          {matches.map((match) => (
            <Row key={`${match.roomId}/${match.result?.match}`} match={match} token={login.token} />
          ))}
        </ol>
      )}
    </PagedList>
  );
}

function Row({ match, token }: { match: Match; token: string }) {
  const id = useId();
  const { result } = match;
  if (!result) return null;
  const game = gameById(result.game);
  return (
    <li class="hosted-match row">
      <GameBadge game={game} />
      <span id={id} class="grow">
        <strong>{formatTime(match.unixTimeMs)}</strong>
        <small>
          {game.title} · <bdi dir="ltr">{match.roomCode}</bdi> ·{" "}
          {t("compete.ratings.players", { count: result.scores.length })}
          {match.inPlay
            ? ` · ${t("compete.ratings.unfinished")}`
            : result.endedEarly && ` · ${t("compete.ratings.ended_early")}`}
        </small>
      </span>
      <span class="row">
        <MarkSheetButton
          token={token}
          whose={{ case: "room", value: match.roomId }}
          match={result.match}
          size="small"
          aria-describedby={id}
        />
        {match.inPlay ? (
          <a class="button quiet small" href={`/${match.roomCode}`} aria-describedby={id}>
            {t("compete.ratings.return")}
          </a>
        ) : (
          <a class="button quiet small" href={replayPath(match.roomId, result.match)} aria-describedby={id}>
            {t("compete.ratings.replay")}
          </a>
        )}
      </span>
    </li>
  );
}
