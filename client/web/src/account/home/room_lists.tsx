// The rooms that this tab's player is in or belongs in, and those that anyone may join.
import { api } from "../../api/client";
import { failureOf } from "../../api/failure";
import type { Login } from "../../api/logins";
import { guestsWithPlaces } from "../../api/places";
import { isPlaying } from "../../api/room_facts";
import { groupRooms, ownRooms } from "../../api/room_lists";
import { checkGuest, selectLogin } from "../../api/sign_in";
import type { RoomSummary } from "../../generated/parlour/v1/room_service_pb";
import { enterRoom } from "../../shared/rooms/enter_room";
import { RoomRow } from "../../shared/rooms/room_row";
import { CardList } from "../../ui/card_list";
import { useCommand } from "../../ui/hooks/use_command";
import { usePoll } from "../../ui/hooks/use_poll";
import { t } from "../../ui/messages";

const REFRESH_MS = 5000;
const MAX_PUBLIC_ROOMS = 30;

async function loadPlayersRooms({ token, name, kind }: Login) {
  const [own, ofGroups] = await Promise.all([ownRooms(token), kind === "guest" ? [] : groupRooms(token)]);
  const others = ofGroups.filter(({ id }) => !own.some((room) => room.id === id));
  return [
    ...own.map((room) => ({ room, note: t("account.home.return_as_name", { name }) })),
    ...others.map((room) => ({
      room,
      note: t("account.home.for_your_group_hosted", { name: room.host?.name }),
    })),
  ];
}

export function YourGames({ login }: { login: Login }) {
  const rows = usePoll(() => loadPlayersRooms(login), REFRESH_MS, [login.kind, login.name]).value ?? [];
  return (
    <CardList title={t("account.home.your_games")}>
      {rows.map((row) => (
        <RoomRow key={row.room.id} {...row} />
      ))}
    </CardList>
  );
}

async function loadGuestsRooms(guests: Login[]) {
  const lists = await Promise.allSettled(
    guests.map(async (guest) => (await ownRooms(guest.token)).map((room) => ({ room, guest }))),
  );
  return lists.flatMap((list) => (list.status === "fulfilled" ? list.value : []));
}

/** For a tab that is nobody yet: the seats of this browser's guests, each of whom can choose their own. */
export function GuestsGames() {
  const guests = guestsWithPlaces();
  const seats = usePoll(() => loadGuestsRooms(guests), REFRESH_MS, [guests.length]).value ?? [];
  const { run } = useCommand();
  async function returnTo(room: RoomSummary, guest: Login) {
    selectLogin(await checkGuest(guest));
    enterRoom(room, guest);
  }
  return (
    <CardList title={t("account.home.games_on_this_device")}>
      {seats.map(({ room, guest }) => (
        <RoomRow
          key={room.id + guest.id}
          room={room}
          note={t("account.home.return_as_name", { name: guest.name })}
          onChoose={() => run(() => returnTo(room, guest))}
        />
      ))}
    </CardList>
  );
}

async function loadPublicRooms(token: string | undefined) {
  const list = (token?: string) => api(token).rooms.listRooms({ pageSize: MAX_PUBLIC_ROOMS });
  const { rooms } = await list(token).catch((error: unknown) => {
    if (token && ["BAD_TOKEN", "BANNED"].includes(failureOf(error).reason)) return list();
    throw error;
  });
  const busy = (room: RoomSummary) => Number(room.deserted || isPlaying(room));
  return rooms.filter((room) => !room.closedToNewcomers && !room.group).sort((a, b) => busy(a) - busy(b));
}

export function PublicRooms({ token }: { token: string | undefined }) {
  const rooms = usePoll(() => loadPublicRooms(token), REFRESH_MS, [token]).value ?? [];
  return (
    <CardList title={t("account.home.open_rooms")}>
      {rooms.map((room) => (
        <RoomRow key={room.id} room={room} />
      ))}
    </CardList>
  );
}
