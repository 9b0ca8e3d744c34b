// A room, for somebody who has a place in it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import { finishedRounds } from "../../api/history";
import type { Login } from "../../api/logins";
import type { Membership } from "../../api/places";
import { commandsOn } from "../../api/room_commands";
import { isArranged } from "../../api/room_facts";
import { RoomSession } from "../../api/room_session";
import { gameOf } from "../../games/catalogue";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { SeatsContext } from "../../players/colours";
import { lazyPage } from "../../ui/lazy_page";
import { Farewell } from "./farewell";
import { backOutOfQuickMatch, startedWithout } from "./quick_match";
import "./room.css";
import { RoomContext, type RoomState } from "./room_context";
import { RoomLayout, type RoomLayoutProps } from "./room_layout";

const ArrangedEnd = lazyPage(async () => (await import("../arranged_end")).ArrangedEnd);

export function RoomPage({ membership: { login, room } }: { membership: Membership }) {
  const [session] = useState(() => new RoomSession(room, login.token));
  useEffect(
    () => () => {
      backOutOfQuickMatch(session, login);
      session.close();
    },
    [],
  );
  return <RoomView session={session} login={login} />;
}

interface RoomViewProps extends RoomLayoutProps {
  session: RoomSession;
  login: Login;
  sharers?: Login[];
}

/** The room as one session sees it. */
export function RoomView({ session, login, sharers, ...layout }: RoomViewProps) {
  const { rooms } = useMemo(() => api(login.token), [login]);
  const room = session.room.value;
  const events = session.events.value;
  const rounds = useMemo(() => (room.config ? finishedRounds(events, room.config) : []), [events]);
  const state: RoomState = {
    session,
    login,
    sharers,
    you: sharers ? undefined : login.id,
    rooms,
    commands: commandsOn(room, rooms),
    room,
    rounds,
    game: gameOf(room.config),
    isHost: room.mayHost && !isArranged(room),
    isSeated: room.seats.some(({ player }) => player?.id === login.id),
  };
  const ended = session.connection.value === "ended" || room.phase === RoomPhase.CLOSED;
  const End = isArranged(room) && !session.failure.value ? ArrangedEnd : Farewell;
  const over = ended || startedWithout(state) || (isArranged(room) && room.phase === RoomPhase.MATCH_OVER);
  return (
    <RoomContext.Provider value={state}>
      <SeatsContext.Provider value={room.seats}>
        {over ? <End /> : <RoomLayout {...layout} />}
      </SeatsContext.Provider>
    </RoomContext.Provider>
  );
}
