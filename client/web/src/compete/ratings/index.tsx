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
      title={group ? t("Your group’s ratings") : t("Ratings")}
      lead={t("Beat other people to climb. Bots do not count.")}
      tone={game.tone}
    >
      <Segmented
        label={t("Game")}
        value={game.name}
        choices={GAMES.map(({ name, title }) => ({ value: name, label: title }))}
        onValue={(name) => navigate(`/ratings?game=${name}${group && `&group=${group}`}`, { replace: true })}
      />
      <WithReader>{(reader) => <Leaderboard reader={reader} game={game} group={group} />}</WithReader>
      <small>{t("The ± says how uncertain a rating is. It shrinks as you play.")}</small>
      {group && (
        <a class="button" href={`/groups/${group}`}>
          {t("Back to the group")}
        </a>
      )}
      {login && (
        <div class="button-grid">
          <a class="button" href={`/ratings?player=${login.id}`}>
            {t("Your recent matches")}
          </a>
          <a class="button" href="/ratings?hosted">
            {t("Matches you hosted")}
          </a>
        </div>
      )}
    </Page>
  );
}

function PlayerPage({ playerId }: { playerId: string }) {
  return (
    <Page title={t("Recent matches")} lead={t("Choose a match to replay it.")}>
      <WithLogin otherwise={<WhoAreYou why={t("Matches are shown only to players.")} />}>
        {({ token }) => <Matches token={token} playerId={playerId} />}
      </WithLogin>
      <a class="button" href="/ratings">
        {t("All ratings")}
      </a>
    </Page>
  );
}

function HostedPage() {
  return (
    <Page
      title={t("Matches you hosted")}
      lead={t("A mark sheet has a row for each player and round, for a spreadsheet.")}
    >
      <WithLogin>{(login) => <HostedMatches login={login} />}</WithLogin>
    </Page>
  );
}
