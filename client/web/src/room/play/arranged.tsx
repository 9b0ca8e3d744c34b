// What differs in a room that the server made: for a tournament, training, homework or today's puzzle.
import { isSolo } from "../../api/room_facts";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../players/avatar";
import { t } from "../../ui/messages";
import { tournamentPath } from "../../ui/navigation";
import "./arranged.css";
import { useRoom } from "./room_context";
import { Rules } from "./rules";

interface Purpose {
  title: string;
  /** The page that the player came from. */
  path: string;
  /** What it costs a player to leave. */
  leaving: string;
}

export function purposeOf({ arrangement }: Room): Purpose | undefined {
  switch (arrangement?.purpose.case) {
    case "tournament":
      return {
        title: t("Tournament"),
        path: tournamentPath(arrangement.purpose.value),
        leaving: t("You lose this match, but are not withdrawn from the tournament."),
      };
    case "training":
      return {
        title: t("Training"),
        path: "/train",
        leaving: t("The puzzles that you have finished still count."),
      };
    case "assignment":
      return {
        title: t("Homework · Puzzle {number}", { number: arrangement.puzzlesBefore + 1 }),
        path: `/homework/${arrangement.purpose.value}`,
        leaving: t("You give up this puzzle. To carry on with it later, just close this page."),
      };
    case "daily":
      return { title: t("Today’s puzzle"), path: "/daily", leaving: t("You get no other go at it.") };
    default:
      return undefined;
  }
}

export function ArrangedLobby() {
  const { room, isSeated } = useRoom();
  if (isSolo(room)) return null;
  return (
    <>
      <section class="welcome banner">
        <h2 class="versus">
          {room.seats.map(({ player }, index) => (
            <>
              {index > 0 && <span class="versus-sign"> {t("v")} </span>}
              <span class="versus-side">
                <Avatar player={player} />
                <bdi>{player?.name}</bdi>
              </span>
            </>
          ))}
        </h2>
        <p>
          {isSeated
            ? t("The match starts as soon as you are both here.")
            : t("The match starts as soon as both are here.")}
          {room.timeLeftMs !== undefined &&
            ` ${t("Whoever has not come when the clock runs out loses by walkover.")}`}
        </p>
      </section>
      <section class="card stack">
        <h2>{t("How to play")}</h2>
        <Rules />
      </section>
    </>
  );
}
