// Lets the host change the game or its options. Only the fields that they touch are sent as changed.
import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { RoomConfigSchema } from "../../generated/parlour/v1/room_pb";
import { changedFields, type ConfigDraft } from "../../shared/options/config_draft";
import { ConfigEditor } from "../../shared/options/config_editor";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { ErrorNotice } from "../../ui/notice";
import { forOneDevice } from "../one_device/options";
import { useRoom } from "./room_context";

export function ChangeGameDialog({ onClose }: { onClose: () => void }) {
  const { room, rooms, sharers } = useRoom();
  const [draft, setDraft] = useState<ConfigDraft>({
    config: create(RoomConfigSchema, room.config),
    changed: [],
  });
  const { busy, failure, run } = useAction();

  async function save() {
    if (draft.changed.length > 0) {
      const sent = sharers ? forOneDevice(draft) : draft;
      await rooms.updateRoom({ room: room.id, config: sent.config, changedFields: changedFields(sent) });
    }
    onClose();
  }

  return (
    <Dialog title="Change game" onClose={onClose}>
      <ConfigEditor draft={draft} onDraft={setDraft} />
      <div class="dialog-footer stack tight">
        <ErrorNotice failure={failure} />
        <Button variant="primary" size="large" busy={busy} onClick={() => run(save)}>
          Save
        </Button>
      </div>
    </Dialog>
  );
}
