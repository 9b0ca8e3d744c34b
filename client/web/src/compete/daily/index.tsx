// Today's puzzles, one for each game that can be played alone.
import { SOLO_GAMES } from "../../games/catalogue";
import { WithLogin } from "../../players/with_login";
import { DailyCard } from "../../shared/training/daily_card";
import { rich, t } from "../../ui/messages";
import { Page } from "../../ui/page";

export function DailyPage() {
  return (
    <Page
      title={t("Today’s puzzle")}
      lead={t("The same for everyone here, with one go each. There is a new one every day.")}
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
        {rich("Want to warm up, or to play on? <link>Train</link> for as long as you like.", {
          link: (inner) => <a href="/train">{inner}</a>,
        })}
      </p>
    </Page>
  );
}
