// Every live room with its people, and the way to close one.
import { useState } from "preact/hooks";
import type { AdminListProps } from "../api/admin_api";
import { isPlaying } from "../api/room_facts";
import { gameOf } from "../games/catalogue";
import { GameBadge } from "../games/game_badge";
import type { ListAllRoomsResponse_Entry } from "../generated/parlour/v1/admin_service_pb";
import { BotLevel } from "../generated/parlour/v1/player_pb";
import { RoomPhase } from "../generated/parlour/v1/room_pb";
import type { RoomSummary } from "../generated/parlour/v1/room_service_pb";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/dialogs/confirm_dialog";
import { PagedList } from "../ui/paged_list";
import { toast } from "../ui/toast";
import { plural } from "./plural";

const PAGE_SIZE = 20;

function describePhase(room: RoomSummary): string {
  if (isPlaying(room)) return "playing";
  return room.phase === RoomPhase.MATCH_OVER ? "match over" : "waiting";
}

interface RoomRowProps {
  entry: ListAllRoomsResponse_Entry;
  onClose: (room: RoomSummary) => void;
}

function RoomRow({ entry, onClose }: RoomRowProps) {
  const { room, members } = entry;
  if (!room) return null;
  const game = gameOf(room.config);
  return (
    <li class="admin-room stack tight">
      <div class="row nowrap">
        <GameBadge game={game} />
        <div class="grow">
          <b>
            {game.title} · {room.code}
          </b>{" "}
          {entry.private && <span class="chip">Private</span>}
          <small>
            {plural(room.playerCount, "player")} · {describePhase(room)}
          </small>
        </div>
        <Button size="small" aria-label={`Close room ${room.code}`} onClick={() => onClose(room)}>
          Close
        </Button>
      </div>
      <ul class="admin-people" aria-label={`People in ${room.code}`}>
        {members.map(({ id, name, botLevel }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            {id === room.host?.id && <span class="muted"> (host)</span>}
            {botLevel !== BotLevel.UNSPECIFIED && <span class="muted"> (bot)</span>}
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Rooms({ admin, version, onChanged }: AdminListProps) {
  const [closing, setClosing] = useState<RoomSummary>();

  async function load(pageToken: string) {
    const { rooms, nextPageToken } = await admin.listAllRooms({ pageSize: PAGE_SIZE, pageToken });
    return { items: rooms, nextPageToken };
  }

  async function close({ id, code }: RoomSummary) {
    await admin.closeRoom({ room: id });
    toast(`Room ${code} is closed.`);
    onChanged();
  }

  return (
    <section class="stack">
      <h2>Live rooms</h2>
      <PagedList version={version} load={load} empty="No room is live.">
        {(entries) => (
          <ul class="admin-list card link-list" aria-label="Live rooms">
            {entries.map((entry) => (
              <RoomRow key={entry.room?.id} entry={entry} onClose={setClosing} />
            ))}
          </ul>
        )}
      </PagedList>
      {closing && (
        <ConfirmDialog
          title={`Close room ${closing.code}?`}
          text="Its game ends for everyone in it, and they are told that you closed it. It cannot be opened again."
          action="Close the room"
          onConfirm={() => close(closing)}
          onClose={() => setClosing(undefined)}
        />
      )}
    </section>
  );
}
