// Choosing a combination, which is hidden from anyone looking on.
import { useSignal } from "@preact/signals";
import type { LockConfig } from "../../generated/parlour/v1/lock_pb";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { SecretToggle } from "../parts/secret_toggle";
import { CombinationEntry } from "./combination_entry";
import { shapeOf } from "./wording";

interface ChooseProps {
  options: LockConfig;
  onChoose: (digits: number[]) => Promise<unknown>;
}

export function Choose({ options, onChoose }: ChooseProps) {
  const { digits, highest, distinct } = shapeOf(options);
  const entered = useSignal<number[]>([]);
  const shown = useSignal(false);
  const action = useAction();
  return (
    <div class="stack">
      <p class="centre muted">{t("games.lock.choose_digits_from_0", { digits, highest, distinct })}</p>
      <CombinationEntry
        shape={{ digits, symbols: highest + 1 }}
        entered={entered}
        masked={!shown.value}
        tool={<SecretToggle shown={shown} />}
        submitLabel={t("games.lock.set_lock")}
        action={action}
        onSubmit={onChoose}
      />
    </div>
  );
}
