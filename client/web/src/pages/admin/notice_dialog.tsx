// Asks for a line to show in every live room.
import { useState } from "preact/hooks";
import { TextField } from "../../ui/fields";
import { FormDialog } from "../../ui/form_dialog";
import { toast } from "../../ui/toast";
import { plural } from "../../ui/words";
import type { Admin } from "./admin_api";

export function NoticeDialog({ admin, onClose }: { admin: Admin; onClose: () => void }) {
  const [text, setText] = useState("");
  async function send() {
    const { rooms } = await admin.sendNotice({ text });
    toast(rooms > 0 ? `Sent to ${plural(rooms, "room")}.` : "No room is live, so nobody got the notice.");
  }
  return (
    <FormDialog title="Send a notice" action="Send" onSubmit={send} onClose={onClose}>
      <TextField
        label="Notice"
        help="It shows in every live room, and on their projectors."
        value={text}
        onValue={setText}
        required
        autoFocus
      />
    </FormDialog>
  );
}
