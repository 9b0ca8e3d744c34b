// Gives a player what the server has stored about them, or has it erased.
import { toJsonString } from "@bufbuild/protobuf";
import { Download, Eraser } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { signOut } from "../../api/sign_in";
import { entryOf } from "../../games/parts/players";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { ExportPlayerResponseSchema } from "../../generated/parlour/v1/player_service_pb";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { useAction } from "../../ui/hooks/use_action";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { saveFile } from "../../ui/save_file";
import { toast } from "../../ui/toast";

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
    all.marks = all.marks.concat(page.marks);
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

function warning({ kind }: Login): string {
  if (kind === "member") {
    return t("account.me.your_marks_belong_to");
  }
  const erased = t("account.me.your_player_name_ratings");
  const groups = t("account.me.your_groups_pass_to");
  return kind === "organiser" ? `${erased} ${groups}` : erased;
}

/** Whether a member's request to be forgotten awaits their organiser. */
async function isAwaited({ id, token, kind }: Login): Promise<boolean> {
  if (kind !== "member") return false;
  const service = api(token).groups;
  const own = (await service.listGroups({})).groups.find(({ role }) => role === GroupRole.MEMBER);
  const { group } = own ? await service.getGroup({ group: own.id }) : {};
  return entryOf(group?.members ?? [], id)?.askedToBeForgotten === true;
}

export function YourData({ login }: { login: Login }) {
  const [requests, setRequests] = useState(0);
  const awaited = useLoad(() => isAwaited(login), [login.kind, requests]).value;
  const [asking, setAsking] = useState(false);
  const { busy, failure, run } = useAction();

  async function download() {
    const json = toJsonString(ExportPlayerResponseSchema, await exportPlayer(login), { prettySpaces: 2 });
    saveFile(new Blob([json, "\n"], { type: "application/json" }), "parlour-my-data.json");
  }

  async function forget() {
    const { awaitsOrganiser } = await api(login.token).players.forgetPlayer({});
    if (awaitsOrganiser) return setRequests(requests + 1);
    await signOut(login);
    toast(t("account.me.you_are_signed_out"));
  }

  return (
    <section class="stack">
      <h2>{t("account.me.your_data")}</h2>
      <p class="muted">{t("account.me.this_server_keeps_your")}</p>
      {awaited && (
        <p class="notice" role="status">
          {t("account.me.you_have_asked_to")}
        </p>
      )}
      <ErrorNotice failure={failure} />
      <div class="profile-actions row">
        <Button busy={busy} onClick={() => run(download)}>
          <Download /> {t("account.me.download_my_data")}
        </Button>
        <Button disabled={awaited} onClick={() => setAsking(true)}>
          <Eraser /> {t("account.me.forget_me")}
        </Button>
      </div>
      {asking && (
        <ConfirmDialog
          title={t("account.me.forget_name", { name: login.name })}
          text={warning(login)}
          action={login.kind === "member" ? t("account.me.ask_my_organiser") : t("account.me.erase_my_data")}
          onConfirm={forget}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
