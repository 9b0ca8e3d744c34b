// The rooms that this browser's players are in, and those that anyone may join. An empty list is not shown.
import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { failureOf } from "../../api/failure";
import { currentLogin, savedLogins } from "../../api/logins";
import { isPlaying } from "../../api/phase";
import { hasPlaces, rememberPlace } from "../../api/places";
import { gameOf } from "../../games/catalogue";
import type { RoomSummary } from "../../generated/parlour/v1/room_service_pb";
import { GameBadge } from "../../ui/game_badge";
import { plural } from "../../ui/words";

const REFRESH_MS = 5000;
const MAX_PUBLIC_ROOMS = 30;

/** Loads a list again and again while the page is visible. After a failure the last list stays. */
function usePolledList<T>(load: () => Promise<T[]>): T[] {
  const [list, setList] = useState<T[]>([]);
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function refresh() {
      if (!document.hidden) await load().then(setList, () => undefined);
      if (wanted) timer = setTimeout(() => void refresh(), REFRESH_MS);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  return list;
}

async function loadOwnRooms() {
  const lists = await Promise.allSettled(
    savedLogins()
      .filter(hasPlaces)
      .map(async (login) => {
        const { rooms } = await api(login.token).rooms.listRooms({ mine: true });
        return rooms.map((room) => ({ room, login }));
      }),
  );
  return lists.flatMap((list) => (list.status === "fulfilled" ? list.value : []));
}

async function loadPublicRooms() {
  const list = (token?: string) => api(token).rooms.listRooms({ pageSize: MAX_PUBLIC_ROOMS });
  const { rooms } = await list(currentLogin()?.token).catch((error: unknown) => {
    if (["BAD_TOKEN", "BANNED"].includes(failureOf(error).reason)) return list();
    throw error;
  });
  return rooms.filter((room) => !room.closedToNewcomers);
}

function RoomRow({ room, note, onClick }: { room: RoomSummary; note: string; onClick?: () => void }) {
  const game = gameOf(room.config);
  return (
    <li>
      <a class="link-row" href={`/${room.code}`} onClick={onClick}>
        <GameBadge game={game} />
        <span class="grow">
          <b>
            {game.title} · {room.code}
          </b>
          <small>
            {note} · {plural(room.playerCount, "player")} · {isPlaying(room) ? "playing" : "waiting to start"}
          </small>
        </span>
        <ChevronRight />
      </a>
    </li>
  );
}

function RoomList({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="room-list card link-list">{children}</ul>
    </section>
  );
}

export function YourGames() {
  return (
    <RoomList title="Your games">
      {usePolledList(loadOwnRooms).map(({ room, login }) => (
        <RoomRow
          key={room.id + login.id}
          room={room}
          note={`Return as ${login.name}`}
          onClick={() => rememberPlace(room, login)}
        />
      ))}
    </RoomList>
  );
}

export function PublicRooms() {
  return (
    <RoomList title="Open rooms">
      {usePolledList(loadPublicRooms).map((room) => (
        <RoomRow key={room.id} room={room} note={`Hosted by ${room.host?.name}`} />
      ))}
    </RoomList>
  );
}
