// Today's puzzles, one for each game that can be played alone.
import { SOLO_GAMES } from "../../games/catalogue";
import { WithLogin } from "../../players/with_login";
import { DailyCard } from "../../shared/training/daily_card";
import { rich, t } from "../../ui/messages";
import { Page } from "../../ui/page";

export function DailyPage() {
  return (
    <Page
      title={t("compete.daily.todays_puzzle")}
      lead={t("compete.daily.the_same_for_everyone")}
      width="wide"
    >
      <WithLogin>
        {(login) => (
          <div class="daily-cards">
            {SOLO_GAMES.map((game) => (
              <DailyCard key={game.name} game={game} login={login} />
            ))}
          </div>
        )}
      </WithLogin>
      <p class="muted centre">
        {rich("compete.daily.want_to_warm_up", {
          link: (inner) => <a href="/train">{inner}</a>,
        })}
      </p>
    </Page>
  );
}
