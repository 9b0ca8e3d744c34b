// A practice room: add locks, and try any of the latest.
import { useSignal } from "@preact/signals";
import { Plus } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { CrackerState } from "../../generated/parlour/v1/lock_pb";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { Segmented } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { noteOwnMove } from "../fair_play/own_moves";
import type { StageProps } from "../game_ui";
import { entryOf } from "../parts/players";
import { useDraft } from "../parts/use_draft";
import { auditOpenedLock } from "./audit";
import { Choose } from "./choose";
import { Crack } from "./crack";
import type { LockNote } from "./evidence";
import { Padlock } from "./padlock";
import { lockMove, optionsOf, viewOf } from "./round";

export function Practice(stage: StageProps) {
  const { locks } = viewOf(stage.room);
  const options = optionsOf(stage.room.config);
  const picked = useDraft(stage, "lock", 0);
  const choosing = useSignal(false);
  const action = useAction();
  const lock = locks.find(({ number }) => number === picked.value) ?? locks[locks.length - 1];
  const cracking =
    lock && (entryOf(lock.crackers, stage.me)?.state ?? CrackerState.CRACKING) === CrackerState.CRACKING;
  // The lock stays in view when somebody else adds one.
  useLayoutEffect(() => {
    if (lock) picked.value = lock.number;
  }, [lock?.number]);

  const add = async (digits?: number[]) => {
    const { result } = await stage.move(
      lockMove({ case: "add", value: { combination: digits && { digits } } }),
    );
    if (result.case !== "lock") return;
    if (digits) noteOwnMove<LockNote>(stage, { lock: result.value.lock, secret: digits });
    picked.value = result.value.lock;
    choosing.value = false;
  };
  return (
    <>
      {lock ? (
        <Crack key={lock.number} stage={stage} lock={lock} />
      ) : (
        <Padlock length={options.digits ?? 0} faces={[]} />
      )}
      {lock && !cracking && <Verdict stage={stage} lock={lock.number} />}
      <div class="row centre">
        <Button
          variant={cracking ? "secondary" : "primary"}
          busy={action.busy}
          onClick={() => action.run(add)}
        >
          <Plus /> {t("games.lock.add_a_lock")}
        </Button>
        <Button onClick={() => (choosing.value = true)}>{t("games.lock.set_my_own")}</Button>
      </div>
      <ErrorNotice failure={action.failure} />
      {locks.length > 1 && (
        <Segmented
          label={t("games.lock.latest_locks")}
          value={lock?.number ?? 0}
          onValue={(number) => (picked.value = number)}
          choices={locks.map(({ number }) => ({ value: number, label: String(number) }))}
        />
      )}
      {choosing.value && (
        <Dialog title={t("games.lock.set_a_lock")} onClose={() => (choosing.value = false)}>
          <Choose options={options} onChoose={add} />
        </Dialog>
      )}
    </>
  );
}

function Verdict({ stage, lock }: { stage: StageProps; lock: number }) {
  const audit = auditOpenedLock(stage, lock);
  return audit ? (
    <p class={`notice centre ${audit.verdict === "unfair" ? "bad" : "good"}`}>{audit.text}</p>
  ) : null;
}
