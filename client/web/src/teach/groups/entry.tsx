// A row of one of the lists on a group's pages: a title, a note, and the buttons that act on it.
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { formatDate } from "../../ui/words";

interface EntryProps {
  title: string;
  note: string;
  /** The id of the title and note, for a button that they describe. */
  id?: string;
  children?: ComponentChildren;
}

export function Entry({ title, note, id, children }: EntryProps) {
  return (
    <div class="group-entry row">
      <span id={id} class="grow">
        <b>
          <bdi>{title}</bdi>
        </b>
        <small>{note}</small>
      </span>
      <span class="row">{children}</span>
    </div>
  );
}

interface EntryButtonProps {
  label: string;
  /** For a screen reader. It also says which row the button acts on. */
  fullLabel: string;
  onPress: () => unknown;
}

export function EntryButton({ label, fullLabel, onPress }: EntryButtonProps) {
  const { busy, run } = useCommand();
  return (
    <Button size="small" aria-label={fullLabel} busy={busy} onClick={() => run(async () => await onPress())}>
      {label}
    </Button>
  );
}

/** A dropped member or a deleted group. */
export function Restorable({
  name,
  untilMs,
  onRestore,
}: {
  name: string;
  untilMs: bigint;
  onRestore: () => unknown;
}) {
  const day = formatDate(new Date(Number(untilMs)), { dateStyle: "long" });
  return (
    <li>
      <Entry title={name} note={t("teach.groups.can_be_restored_with", { day })}>
        <EntryButton
          label={t("teach.groups.restore")}
          fullLabel={t("teach.groups.restore_name", { name })}
          onPress={onRestore}
        />
      </Entry>
    </li>
  );
}
