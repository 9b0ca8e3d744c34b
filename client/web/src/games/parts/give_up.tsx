// Leaves the round, after asking whether that was meant.
import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { t } from "../../ui/messages";

type Confirm = () => Promise<unknown>;

const GIVING_UP = {
  label: t("Give up"),
  title: t("Give up this round?"),
  text: t("You will score nothing in it."),
  action: t("Yes, give up"),
};

export function GiveUp({ onConfirm, words = GIVING_UP }: { onConfirm: Confirm; words?: typeof GIVING_UP }) {
  // The move belongs to the view on which the dialog was opened.
  const asked = useSignal<Confirm | undefined>(undefined);
  const { label, ...question } = words;
  return (
    <>
      <Button variant="quiet" size="small" onClick={() => (asked.value = onConfirm)}>
        {label}
      </Button>
      {asked.value && (
        <ConfirmDialog {...question} onConfirm={asked.value} onClose={() => (asked.value = undefined)} />
      )}
    </>
  );
}
