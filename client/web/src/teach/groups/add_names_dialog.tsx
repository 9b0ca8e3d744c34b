// Adds members to a group, and says whom it added and whom it skipped.
import { useState } from "preact/hooks";
import type { NameChoices, UpdateGroupResponse } from "../../generated/parlour/v1/group_service_pb";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { isolated, rich, t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { bytesOf, NamesField, type Names } from "./names_field";
import { NamesPreview } from "./names_preview";
import type { OpenGroup } from "./with_group";

function NameList({ names }: { names: string[] }) {
  return <>{names.map(isolated).join(", ")}</>;
}

export function AddNamesDialog({ group, login, update, onClose }: OpenGroup & { onClose: () => void }) {
  const [names, setNames] = useState<Names>("");
  const [bytes, setBytes] = useState<Uint8Array>();
  const [done, setDone] = useState<UpdateGroupResponse>();
  const { failure, run } = useAction();

  return (
    <Dialog title={t("teach.groups.add_names")} onClose={onClose}>
      {done ? (
        <>
          <p class="notice good" role="status">
            {done.added.length > 0
              ? rich("teach.groups.added_members_names", {
                  count: done.added.length,
                  names: <NameList names={done.added} />,
                })
              : t("teach.groups.added_members", { count: 0 })}
          </p>
          {done.skipped.length > 0 && (
            <p>
              {rich("teach.groups.skipped_as_members_already", { names: <NameList names={done.skipped} /> })}
            </p>
          )}
          <Button variant="primary" onClick={onClose}>
            {t("teach.groups.done")}
          </Button>
        </>
      ) : bytes ? (
        <NamesPreview
          login={login}
          names={bytes}
          group={group.id}
          action={(count) => t("teach.groups.add_members", { count })}
          onAgree={async (choices: NameChoices) =>
            setDone(await update({ case: "add", value: bytes }, choices))
          }
          onBack={() => setBytes(undefined)}
        />
      ) : (
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            run(async () => setBytes(await bytesOf(names)));
          }}
        >
          <p class="muted">{t("teach.groups.names_that_the_group")}</p>
          <NamesField value={names} onValue={setNames} required />
          <ErrorNotice failure={failure} />
          <Button type="submit" variant="primary">
            {t("teach.groups.check_the_names")}
          </Button>
        </form>
      )}
    </Dialog>
  );
}
