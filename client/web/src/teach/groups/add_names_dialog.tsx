// Adds members to a group, and says whom it added and whom it skipped.
import { useState } from "preact/hooks";
import type { NameChoices, UpdateGroupResponse } from "../../generated/parlour/v1/group_service_pb";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { plural } from "../../ui/words";
import { bytesOf, NamesField, type Names } from "./names_field";
import { NamesPreview } from "./names_preview";
import type { OpenGroup } from "./with_group";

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
            Added {plural(done.added.length, "member")}
            {done.added.length > 0 && `: ${done.added.join(", ")}`}
          </p>
          {done.skipped.length > 0 && <p>Skipped, as members already: {done.skipped.join(", ")}</p>}
          <Button variant="primary" onClick={onClose}>
            {t("Done")}
          </Button>
        </>
      ) : bytes ? (
        <NamesPreview
          login={login}
          names={bytes}
          group={group.id}
          action={(members) => `Add ${members}`}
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
