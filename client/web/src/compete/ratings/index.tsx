// The ratings of each game at /ratings?game=NAME, and with &group=ID among a group's members. A player's
// matches are at /ratings?player=ID, and the matches that you hosted at /ratings?hosted.
import { tabLogin } from "../../api/logins";
import { GAMES } from "../../games/catalogue";
import { WhoAreYou, WithLogin } from "../../players/with_login";
import { WithReader } from "../../players/with_reader";
import { Segmented } from "../../ui/fields";
import { t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { Page } from "../../ui/page";
import { HostedMatches } from "./hosted_matches";
import { Leaderboard } from "./leaderboard";
import { Matches } from "./matches";
import "./ratings.css";

export function RatingsPage() {
  const query = route.value.searchParams;
  if (query.has("hosted")) return <HostedPage />;
  const playerId = query.get("player");
  return playerId ? (
    <PlayerPage playerId={playerId} />
  ) : (
    <GamePage name={query.get("game")} group={query.get("group") ?? ""} />
  );
}

function GamePage({ name, group }: { name: string | null; group: string }) {
  const game = GAMES.find((game) => game.name === name) ?? GAMES[0];
  const login = tabLogin.value;
  return (
    <Page
      title={group ? t("compete.ratings.your_groups_ratings") : t("compete.ratings.ratings")}
      lead={t("compete.ratings.beat_other_people_to")}
      tone={game.tone}
    >
      <Segmented
        label={t("compete.ratings.game")}
        value={game.name}
        choices={GAMES.map(({ name, title }) => ({ value: name, label: title }))}
        onValue={(name) => navigate(`/ratings?game=${name}${group && `&group=${group}`}`, { replace: true })}
      />
      <WithReader>{(reader) => <Leaderboard reader={reader} game={game} group={group} />}</WithReader>
      <small>{t("compete.ratings.the_says_how_uncertain")}</small>
      {group && (
        <a class="button" href={`/groups/${group}`}>
          {t("compete.ratings.back_to_the_group")}
        </a>
      )}
      {login && (
        <div class="button-grid">
          <a class="button" href={`/ratings?player=${login.id}`}>
            {t("compete.ratings.your_recent_matches")}
          </a>
          <a class="button" href="/ratings?hosted">
            {t("compete.ratings.matches_you_hosted")}
          </a>
        </div>
      )}
    </Page>
  );
}

function PlayerPage({ playerId }: { playerId: string }) {
  return (
    <Page title={t("compete.ratings.recent_matches")} lead={t("compete.ratings.choose_a_match_to")}>
      <WithLogin otherwise={<WhoAreYou why={t("compete.ratings.matches_are_shown_only")} />}>
        {({ token }) => <Matches token={token} playerId={playerId} />}
      </WithLogin>
      <a class="button" href="/ratings">
        {t("compete.ratings.all_ratings")}
      </a>
    </Page>
  );
}

function HostedPage() {
  return (
    <Page title={t("compete.ratings.matches_you_hosted")} lead={t("compete.ratings.a_mark_sheet_has")}>
      <WithLogin>{(login) => <HostedMatches login={login} />}</WithLogin>
    </Page>
  );
}
