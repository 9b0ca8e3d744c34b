// Lets the host change the game or its options, starting from those that they chose before.
import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import type { GameOptions } from "../../generated/parlour/v1/options_pb";
import { RoomConfigSchema } from "../../generated/parlour/v1/room_pb";
import { requestFor, type ConfigDraft } from "../../shared/options/config_draft";
import { ConfigEditor } from "../../shared/options/config_editor";
import { WithTables } from "../../shared/options/with_tables";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { useRoom } from "./room_context";

function ChangeGameForm({ tables, onClose }: { tables: GameOptions[]; onClose: () => void }) {
  const { room, rooms } = useRoom();
  const [edited, setEdited] = useState<ConfigDraft>();
  // `hidden` goes back to the server, so that the room keeps its seed and the host's own puzzles.
  const config = {
    ...create(RoomConfigSchema, room.asked?.config ?? room.config),
    hidden: room.config?.hidden,
  };
  const { busy, failure, run } = useAction();

  async function save() {
    if (edited) await rooms.updateRoom({ room: room.id, ...requestFor(edited) });
    onClose();
  }

  return (
    <>
      <ConfigEditor
        draft={edited ?? { tables, config, preset: room.asked?.preset ?? "" }}
        onDraft={setEdited}
      />
      <div class="dialog-footer stack tight">
        <ErrorNotice failure={failure} />
        <Button variant="primary" size="large" busy={busy} onClick={() => run(save)}>
          {t("room.play.save")}
        </Button>
      </div>
    </>
  );
}

export function ChangeGameDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("room.play.change_game")} onClose={onClose}>
      <WithTables>{(tables) => <ChangeGameForm tables={tables} onClose={onClose} />}</WithTables>
    </Dialog>
  );
}
