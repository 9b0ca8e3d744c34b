// What differs in a room that the server made: for a tournament, training, homework or today's puzzle.
import { isSolo } from "../../api/room_facts";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../players/avatar";
import { t } from "../../ui/messages";
import "./arranged.css";
import { useRoom } from "./room_context";
import { Rules } from "./rules";

interface Purpose {
  title: string;
  /** What it costs a player to leave. */
  leaving: string;
}

export function purposeOf({ arrangement }: Room): Purpose | undefined {
  switch (arrangement?.purpose.case) {
    case "tournament":
      return {
        title: t("room.play.tournament"),
        leaving: t("room.play.you_lose_this_match"),
      };
    case "training":
      return {
        title: t("room.play.training"),
        leaving: t("room.play.the_puzzles_that_you"),
      };
    case "assignment":
      return {
        title: t("room.play.homework_puzzle_number", { number: arrangement.puzzlesBefore + 1 }),
        leaving: t("room.play.you_give_up_this"),
      };
    case "daily":
      return {
        title: t("room.play.todays_puzzle"),
        leaving: t("room.play.you_get_no_other"),
      };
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
              {index > 0 && <span class="versus-sign"> {t("room.play.v")} </span>}
              <span class="versus-side">
                <Avatar player={player} />
                <bdi>{player?.name}</bdi>
              </span>
            </>
          ))}
        </h2>
        <p>
          {isSeated ? t("room.play.the_match_starts_as") : t("room.play.the_match_starts_as_soon")}
          {room.timeLeftMs !== undefined && ` ${t("room.play.whoever_has_not_come")}`}
        </p>
      </section>
      <section class="card stack">
        <h2>{t("room.play.how_to_play")}</h2>
        <Rules />
      </section>
    </>
  );
}
