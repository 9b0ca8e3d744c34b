// The guesses at a secret, player by player, for the one who chose it.
import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Avatar } from "../../players/avatar";
import { t } from "../../ui/messages";
import "./parts.css";
import { byPlayer } from "./players";

interface WatchedProps<Guess> {
  guesses: readonly Guess[];
  /** Draws one player's guesses. */
  children: (guesses: [Guess, ...Guess[]]) => ComponentChildren;
}

export function Watched<Guess extends { player?: Player }>({ guesses, children }: WatchedProps<Guess>) {
  if (guesses.length === 0) return null;
  return (
    <section class="stack tight" aria-label={t("games.parts.guesses_at_your_secret")}>
      <h2 class="eyebrow row">
        <Eye /> {t("games.parts.only_you_see_these")}
      </h2>
      <ul class="game-watched">
        {byPlayer(guesses).map((own) => (
          <li key={own[0].player?.id} class="card stack tight">
            <p class="row nowrap">
              <Avatar player={own[0].player} /> <b class="truncate">{own[0].player?.name}</b>
            </p>
            {children(own)}
          </li>
        ))}
      </ul>
    </section>
  );
}
