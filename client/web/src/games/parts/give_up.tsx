// Leaves the round, after asking whether that was meant.
import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { t } from "../../ui/messages";

type Confirm = () => Promise<unknown>;

const GIVING_UP = {
  label: t("games.parts.give_up"),
  title: t("games.parts.give_up_this_round"),
  text: t("games.parts.you_will_score_nothing"),
  action: t("games.parts.yes_give_up"),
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
