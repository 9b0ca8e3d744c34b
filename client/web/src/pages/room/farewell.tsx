// Says why the viewer is no longer in the room.
import { Page } from "../../ui/page";
import { PastRounds } from "./past_rounds";
import { useRoom, type RoomState } from "./room_context";

function explanation({ session, login }: RoomState): { title: string; lead?: string } {
  const failure = session.failure.value;
  if (failure) return { title: "You are out of the room", lead: failure.message };
  for (const { kind, player } of [...session.events.value].reverse()) {
    if (kind.case === "roomClosed") return { title: "The room has closed", lead: kind.value.cause };
    if (player?.id !== login.id) continue;
    if (kind.case === "removed") return { title: "You are out of the room", lead: "The host removed you." };
    if (kind.case === "left") break;
  }
  return { title: "You have left the room" };
}

export function Farewell() {
  return (
    <Page {...explanation(useRoom())} width="narrow">
      <a class="button primary large" href="/">
        Find another game
      </a>
      <PastRounds />
    </Page>
  );
}
