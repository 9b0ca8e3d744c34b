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
    <Dialog title={t("Add names")} onClose={onClose}>
      {done ? (
        <>
          <p class="notice good" role="status">
            {done.added.length > 0
              ? rich("Added {count, plural, one {# member} other {# members}}: {names}", {
                  count: done.added.length,
                  names: <NameList names={done.added} />,
                })
              : t("Added {count, plural, one {# member} other {# members}}", { count: 0 })}
          </p>
          {done.skipped.length > 0 && (
            <p>
              {rich("Skipped, as members already: {names}", { names: <NameList names={done.skipped} /> })}
            </p>
          )}
          <Button variant="primary" onClick={onClose}>
            {t("Done")}
          </Button>
        </>
      ) : bytes ? (
        <NamesPreview
          login={login}
          names={bytes}
          group={group.id}
          action={(count) => t("Add {count, plural, one {# member} other {# members}}", { count })}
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
          <p class="muted">
            {t("Names that the group already has are skipped, so you can give the whole list again.")}
          </p>
          <NamesField value={names} onValue={setNames} required />
          <ErrorNotice failure={failure} />
          <Button type="submit" variant="primary">
            {t("Check the names")}
          </Button>
        </form>
      )}
    </Dialog>
  );
}
