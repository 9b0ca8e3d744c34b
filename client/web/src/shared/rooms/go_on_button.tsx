// Offers to stop waiting for the players who are away.
import type { RoomCommands } from "../../api/room_commands";
import { awaitedAbsentees } from "../../api/room_facts";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { listNames } from "../../ui/words";

export function GoOnButton({ room, commands }: { room: Room; commands: RoomCommands }) {
  const { busy, run } = useCommand();
  const absentees = awaitedAbsentees(room);
  if (absentees.length === 0 || room.paused) return null;
  // Each is named, so that somebody who went away after this view is still waited for.
  const goOn = () => Promise.all(absentees.map(({ id }) => commands.goOnWithout(id)));
  return (
    <Button variant="primary" class="go-on" busy={busy} onClick={() => run(goOn)}>
      <span>
        {t("shared.rooms.go_on_without_names", { names: listNames(absentees.map(({ name }) => name)) })}
      </span>
    </Button>
  );
}
