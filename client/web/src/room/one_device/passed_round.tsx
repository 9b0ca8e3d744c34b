// Chooses whose view a shared device shows. A player's stage shows only once they have said it is them.
import { EyeOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Membership } from "../../api/places";
import { RoomSession } from "../../api/room_session";
import { gameOf } from "../../games/catalogue";
import { entryOf } from "../../games/parts/players";
import { RoomPhase, type Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { RoomView } from "../play";
import type { RoomLayoutProps } from "../play/room_layout";
import { Round } from "../play/round";
import { Cover } from "./cover";
import "./one_device.css";
import { latestView, nextUp, startLookingAt, wanted, type Sharer } from "./turns";

function connect({ login, room }: Membership): Sharer {
  return { login, session: new RoomSession(room, login.token) };
}

/** A player's own stage. It stays until they hide it, which they may do before they are `done`. */
function ownTurn({ login, session }: Sharer, done: boolean, onHide: () => void): RoomLayoutProps {
  const room = session.room.value;
  const { text, active } = gameOf(room.config).status(room, login.id);
  const name = entryOf(room.seats, login.id)?.player?.name;
  return {
    status: room.paused
      ? undefined
      : {
          text: done
            ? t("room.one_device.your_turn_is_over", { name })
            : t("room.one_device.name_status", { name, status: text }),
          active,
        },
    round: (
      <>
        <Round />
        <Button
          variant={done ? "primary" : "quiet"}
          size={done ? "large" : "small"}
          class={done ? "in-reach" : undefined}
          onClick={onHide}
        >
          <EyeOff /> {done ? t("room.one_device.hide_and_pass_on") : t("room.one_device.hand_over_for_now")}
        </Button>
      </>
    ),
  };
}

/** The cover, or what anyone may see while only bots are thinking. */
function betweenTurns(
  room: Room,
  next: Sharer | undefined,
  onTaken: (next: Sharer) => void,
): RoomLayoutProps {
  if (room.phase !== RoomPhase.ROUND) return {};
  const game = gameOf(room.config);
  const player = entryOf(room.seats, next?.login.id)?.player;
  const text = player ? t("room.one_device.name_is_next", { name: player.name }) : game.status(room).text;
  return {
    status: room.paused ? undefined : { text, active: false },
    round:
      next && player ? (
        <Cover player={player} onTaken={() => onTaken(next)} />
      ) : (
        <game.PublicStage room={room} />
      ),
  };
}

export function PassedRound({ first, others }: { first: Membership; others: Membership[] }) {
  const [everyone] = useState<[Sharer, ...Sharer[]]>(() => [connect(first), ...others.map(connect)]);
  useEffect(() => () => everyone.forEach(({ session }) => session.close()), []);
  // A reload forgets this, so that the cover returns.
  const [turn, setTurn] = useState<{ holder: Sharer; round: number }>();

  const sharers = everyone.filter(({ session }) => session.connection.value !== "ended");
  const logins = sharers.map(({ login }) => login);
  const room = latestView(everyone[0], sharers);
  if (turn && sharers.includes(turn.holder) && room.phase === RoomPhase.ROUND && room.round === turn.round) {
    const { holder } = turn;
    const hide = () => {
      startLookingAt(room, sharers.indexOf(holder) + 1);
      setTurn(undefined);
    };
    return (
      <RoomView
        {...holder}
        sharers={logins}
        {...ownTurn(holder, !wanted(room, sharers).includes(holder), hide)}
      />
    );
  }

  const host = sharers.find(({ login }) => login.id === room.host?.id) ?? sharers[0] ?? everyone[0];
  const take = (holder: Sharer) => {
    startLookingAt(room, sharers.indexOf(holder));
    setTurn({ holder, round: room.round });
  };
  return (
    <RoomView
      {...host}
      sharers={logins}
      {...betweenTurns(host.session.room.value, nextUp(room, sharers), take)}
    />
  );
}
