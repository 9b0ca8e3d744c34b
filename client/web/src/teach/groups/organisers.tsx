// Who runs a group, and the ways to invite a co-organiser, to remove one, or to leave.
import { KeyRound, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { addressToType, sharedOrigin } from "../../api/server_address";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { AddressWarning } from "../../players/sign_in_code";
import { Button } from "../../ui/button";
import { CopyButton } from "../../ui/copy_button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { Dialog } from "../../ui/dialogs/dialog";
import { useLoad } from "../../ui/hooks/use_load";
import { rich, t } from "../../ui/messages";
import { keyPath, navigate } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Entry, EntryButton } from "./entry";
import type { OpenGroup } from "./with_group";

type DialogProps = OpenGroup & { onClose: () => void };

function InviteDialog({ group, login, onClose }: DialogProps) {
  const change = { case: "inviteOrganiser", value: true } as const;
  const { value, failure } = useLoad(
    () => api(login.token).groups.updateGroup({ group: group.id, change }),
    [],
  );
  return (
    <Dialog title={t("Invite a co-organiser")} onClose={onClose}>
      <ErrorNotice failure={failure} />
      {!value && !failure && <Waiting>{t("Making an invitation")}</Waiting>}
      {value && (
        <>
          <p>
            {rich("Send them the link, or have them open {address} and type", {
              address: <b dir="ltr">{`${addressToType()}/groups/invitation`}</b>,
            })}
          </p>
          <code class="invitation-code centre" dir="ltr">
            {value.invitation}
          </code>
          <CopyButton
            text={`${sharedOrigin.value}/groups/invitation#${value.invitation}`}
            label={t("Copy link")}
          />
          <small>
            {t(
              "It works once, within 7 days, and replaces any earlier invitation. Whoever uses it sees every passcode and mark.",
            )}
          </small>
          <AddressWarning />
        </>
      )}
    </Dialog>
  );
}

function removalWords({ group, login }: OpenGroup, { id, name }: Player) {
  if (id !== login.id) {
    const text = t(
      "They can no longer host for the group, or see its names and marks. Any passcodes that they copied still work.",
    );
    return {
      title: t("Remove {name}?", { name }),
      text,
      action: t("Remove"),
      fullLabel: t("Remove {name}", { name }),
    };
  }
  const text = t("You can no longer host for the group or see its marks, unless you are invited again.");
  if (id !== group.organiser?.id)
    return {
      title: t("Leave {group}?", { group: group.name }),
      text,
      action: t("Leave"),
      fullLabel: t("Leave {group}", { group: group.name }),
    };
  return {
    title: t("Pass {group} to {name}?", { group: group.name, name: group.coOrganisers[0]?.name }),
    text,
    action: t("Pass on"),
    fullLabel: t("Pass on {group}", { group: group.name }),
  };
}

function RemoveDialog({ organiser, onClose, ...open }: DialogProps & { organiser: Player }) {
  async function remove() {
    const { group: stillRun } = await open.update({ case: "removeOrganiser", value: organiser.id });
    if (!stillRun) navigate("/groups", { replace: true });
  }
  return <ConfirmDialog {...removalWords(open, organiser)} onConfirm={remove} onClose={onClose} />;
}

export function Organisers(open: OpenGroup) {
  const { group, login } = open;
  const [inviting, setInviting] = useState(false);
  const [leaver, setLeaver] = useState<Player>();
  const isOwner = group.organiser?.id === login.id;
  const everyone = group.organiser ? [group.organiser, ...group.coOrganisers] : [];
  const mayRemove = ({ id }: Player) => everyone.length > 1 && (isOwner || id === login.id);
  return (
    <section class="card stack tight">
      <h2>{t("Organisers")}</h2>
      <ul class="link-list" aria-label={t("Organisers")}>
        {everyone.map((player, index) => (
          <li key={player.id}>
            <Entry
              title={player.name}
              note={
                (index === 0 ? t("Owner") : t("Co-organiser")) +
                (player.id === login.id ? ` · ${t("You")}` : "")
              }
            >
              {mayRemove(player) && (
                <EntryButton
                  label={removalWords(open, player).action}
                  fullLabel={removalWords(open, player).fullLabel}
                  onPress={() => setLeaver(player)}
                />
              )}
            </Entry>
          </li>
        ))}
      </ul>
      <div class="group-actions row">
        {isOwner && (
          <Button onClick={() => setInviting(true)}>
            <UserPlus /> {t("Invite a co-organiser")}
          </Button>
        )}
        <a class="button" href={keyPath(`/groups/${group.id}`)}>
          <KeyRound /> {t("Your organiser key")}
        </a>
      </div>
      {inviting && <InviteDialog {...open} onClose={() => setInviting(false)} />}
      {leaver && <RemoveDialog {...open} organiser={leaver} onClose={() => setLeaver(undefined)} />}
    </section>
  );
}
