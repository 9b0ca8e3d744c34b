// One game, with the ways to start it.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { GameBadge } from "../../games/game_badge";
import type { GameUi } from "../../games/game_ui";
import { SignInForm } from "../../players/sign_in_form";
import { enterRoom } from "../../shared/rooms/enter_room";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { t } from "../../ui/messages";

export function GameCard({ game }: { game: GameUi }) {
  const [askingName, setAskingName] = useState(false);

  async function quickMatch(login: Login) {
    const { rooms } = api(login.token);
    const { games } = await rooms.listOptions({});
    const headToHead = games.find((each) => each.game === game.game)?.presets[0]?.config;
    const { room } = await rooms.quickMatch({ config: { game: headToHead?.game } });
    enterRoom(room, login);
  }

  return (
    <li class={`game-card card stack tone-${game.tone}`}>
      <div class="game-card-heading">
        <GameBadge game={game} />
        <div class="grow">
          <h3>{game.title}</h3>
          <p class="muted">{game.tagline}</p>
        </div>
      </div>
      <div class="row">
        <a
          class="button primary"
          href={`/computer?game=${game.name}`}
          aria-label={t("account.home.play_game", { game: game.title })}
        >
          {t("account.home.play")}
        </a>
        <a
          class="button"
          href={`/host?game=${game.name}`}
          aria-label={t("account.home.host_game", { game: game.title })}
        >
          {t("account.home.host")}
        </a>
        <Button
          aria-label={t("account.home.quick_match_game", { game: game.title })}
          onClick={() => setAskingName(true)}
        >
          {t("account.home.quick_match")}
        </Button>
      </div>
      {askingName && (
        <Dialog
          title={t("account.home.quick_match_game", { game: game.title })}
          onClose={() => setAskingName(false)}
        >
          <p class="muted">{t("account.home.play_whoever_else_is")}</p>
          <SignInForm action={t("account.home.find_a_match")} autoFocus onSignedIn={quickMatch} />
        </Dialog>
      )}
    </li>
  );
}
