// Gives a player what the server has stored about them, or has it erased.
import { toJsonString } from "@bufbuild/protobuf";
import { Download, Eraser } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { signOut, type Login } from "../../api/logins";
import { ExportPlayerResponseSchema } from "../../generated/parlour/v1/player_service_pb";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/confirm_dialog";
import { ErrorNotice } from "../../ui/notice";
import { saveFile } from "../../ui/save_file";
import { toast } from "../../ui/toast";
import { useAction } from "../../ui/use_action";

/** A page may take the server a while, if it has many rooms to read through. */
const PAGE_TIMEOUT_MS = 60_000;

/** All the pages as one, in which each room comes once. */
async function exportPlayer({ token }: Login) {
  const read = (pageToken: string) =>
    api(token).players.exportPlayer({ pageToken }, { timeoutMs: PAGE_TIMEOUT_MS });
  const all = await read("");
  const parts = all.rooms;
  while (all.nextPageToken) {
    const page = await read(all.nextPageToken);
    parts.push(...page.rooms);
    all.nextPageToken = page.nextPageToken;
  }
  all.rooms = [];
  for (const part of parts) {
    const last = all.rooms[all.rooms.length - 1];
    if (last?.roomId === part.roomId) last.events = last.events.concat(part.events);
    else all.rooms.push(part);
  }
  return all;
}

function warning({ name, organiser }: Login): string {
  const group = organiser ? ` The groups that ${name} runs are deleted too, with their marks.` : "";
  return `Your player, name, ratings, chat and alert addresses are erased from this server, and you are signed out on every device. This cannot be undone.${group}`;
}

export function YourData({ login, onForgotten }: { login: Login; onForgotten: () => void }) {
  const [asking, setAsking] = useState(false);
  const { busy, failure, run } = useAction();

  async function download() {
    const json = toJsonString(ExportPlayerResponseSchema, await exportPlayer(login), { prettySpaces: 2 });
    saveFile(new Blob([json, "\n"], { type: "application/json" }), "parlour-my-data.json");
  }

  async function forget() {
    await api(login.token).players.forgetPlayer({});
    signOut(login);
    onForgotten();
    toast("You are signed out, and your data is being erased.");
  }

  return (
    <section class="stack">
      <h2>Your data</h2>
      <p class="muted">This server keeps your name, ratings, moves and chat.</p>
      <ErrorNotice failure={failure} />
      <div class="profile-actions row">
        <Button busy={busy} onClick={() => run(download)}>
          <Download /> Download my data
        </Button>
        <Button onClick={() => setAsking(true)}>
          <Eraser /> Forget me
        </Button>
      </div>
      {asking && (
        <ConfirmDialog
          title={`Forget ${login.name}?`}
          text={warning(login)}
          action="Erase my data"
          onConfirm={forget}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
