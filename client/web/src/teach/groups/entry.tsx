// A row of one of the lists on a group's pages: a title, a note, and the buttons that act on it.
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";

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
  /** Tells a screen reader which row the button acts on. */
  of: string;
  onPress: () => unknown;
}

export function EntryButton({ label, of, onPress }: EntryButtonProps) {
  const { busy, run } = useCommand();
  return (
    <Button
      size="small"
      aria-label={`${label} ${of}`}
      busy={busy}
      onClick={() => run(async () => await onPress())}
    >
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
  const day = new Date(Number(untilMs)).toLocaleDateString(undefined, { dateStyle: "long" });
  return (
    <li>
      <Entry title={name} note={`Can be restored with all marks until ${day}`}>
        <EntryButton label={t("Restore")} of={name} onPress={onRestore} />
      </Entry>
    </li>
  );
}
