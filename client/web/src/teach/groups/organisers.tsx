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
    <Dialog title={t("teach.groups.invite_a_co_organiser")} onClose={onClose}>
      <ErrorNotice failure={failure} />
      {!value && !failure && <Waiting>{t("teach.groups.making_an_invitation")}</Waiting>}
      {value && (
        <>
          <p>
            {rich("teach.groups.send_them_the_link", {
              address: <b dir="ltr">{`${addressToType()}/groups/invitation`}</b>,
            })}
          </p>
          <code class="invitation-code centre" dir="ltr">
            {value.invitation}
          </code>
          <CopyButton
            text={`${sharedOrigin.value}/groups/invitation#${value.invitation}`}
            label={t("teach.groups.copy_link")}
          />
          <small>{t("teach.groups.it_works_once_within")}</small>
          <AddressWarning />
        </>
      )}
    </Dialog>
  );
}

function removalWords({ group, login }: OpenGroup, { id, name }: Player) {
  if (id !== login.id) {
    const text = t("teach.groups.they_can_no_longer");
    return {
      title: t("teach.groups.remove_name", { name }),
      text,
      action: t("teach.groups.remove"),
      fullLabel: t("teach.groups.remove_name_2", { name }),
    };
  }
  const text = t("teach.groups.you_can_no_longer");
  if (id !== group.organiser?.id)
    return {
      title: t("teach.groups.leave_group", { group: group.name }),
      text,
      action: t("teach.groups.leave"),
      fullLabel: t("teach.groups.leave_group_2", { group: group.name }),
    };
  return {
    title: t("teach.groups.pass_group_to_name", { group: group.name, name: group.coOrganisers[0]?.name }),
    text,
    action: t("teach.groups.pass_on"),
    fullLabel: t("teach.groups.pass_on_group", { group: group.name }),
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
      <h2>{t("teach.groups.organisers")}</h2>
      <ul class="link-list" aria-label={t("teach.groups.organisers")}>
        {everyone.map((player, index) => (
          <li key={player.id}>
            <Entry
              title={player.name}
              note={
                (index === 0 ? t("teach.groups.owner") : t("teach.groups.co_organiser")) +
                (player.id === login.id ? ` · ${t("teach.groups.you")}` : "")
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
            <UserPlus /> {t("teach.groups.invite_a_co_organiser")}
          </Button>
        )}
        <a class="button" href={keyPath(`/groups/${group.id}`)}>
          <KeyRound /> {t("teach.groups.your_organiser_key")}
        </a>
      </div>
      {inviting && <InviteDialog {...open} onClose={() => setInviting(false)} />}
      {leaver && <RemoveDialog {...open} organiser={leaver} onClose={() => setLeaver(undefined)} />}
    </section>
  );
}
