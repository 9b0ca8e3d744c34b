// Asks for a line to show in every live room.
import { useState } from "preact/hooks";
import type { Admin } from "../api/admin_api";
import { FormDialog } from "../ui/dialogs/form_dialog";
import { TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { plural } from "./plural";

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
