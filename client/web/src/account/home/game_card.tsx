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
          aria-label={t("Play {game}", { game: game.title })}
        >
          {t("Play")}
        </a>
        <a
          class="button"
          href={`/host?game=${game.name}`}
          aria-label={t("Host {game}", { game: game.title })}
        >
          {t("Host")}
        </a>
        <Button
          aria-label={t("Quick match: {game}", { game: game.title })}
          onClick={() => setAskingName(true)}
        >
          {t("Quick match")}
        </Button>
      </div>
      {askingName && (
        <Dialog title={t("Quick match: {game}", { game: game.title })} onClose={() => setAskingName(false)}>
          <p class="muted">{t("Play whoever else is waiting. If nobody comes, you can add a bot.")}</p>
          <SignInForm action={t("Find a match")} autoFocus onSignedIn={quickMatch} />
        </Dialog>
      )}
    </li>
  );
}
