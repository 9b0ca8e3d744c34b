// The owner's choices. Nothing is sent before a press, because messaging apps open links to preview them.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Button } from "../../ui/button";
import { CountField } from "../../ui/count_field";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";

function describeAnswer(attempts: number | undefined): string {
  if (attempts === 0) return t("room.allow.refused_those_who_were");
  if (!attempts) return t("room.allow.allowed_those_who_were");
  return t("room.allow.allowed_those_who_were_waiting", {
    count: attempts,
  });
}

export function Answer({ linkKey }: { linkKey: string }) {
  const [count, setCount] = useState("");
  const [outcome, setOutcome] = useState<string>();
  const { busy, failure, run } = useAction();
  const answer = (attempts?: number) =>
    run(async () => {
      await api().rooms.allowByLink({ key: linkKey, attempts });
      setOutcome(describeAnswer(attempts));
    });
  return (
    <section class="card stack">
      <p class={outcome && "notice"} role="status">
        {outcome ?? t("room.allow.somebody_has_run_out")}
      </p>
      <ErrorNotice failure={failure} />
      {outcome ? (
        <small>{t("room.allow.you_can_close_this")}</small>
      ) : (
        <>
          <Button variant="primary" size="large" busy={busy} onClick={() => answer()}>
            {t("room.allow.allow_the_same_again")}
          </Button>
          <form
            class="stack tight"
            onSubmit={(event) => {
              event.preventDefault();
              if (!busy) answer(Number(count));
            }}
          >
            <CountField label={t("room.allow.or_choose_how_many")} value={count} onValue={setCount} />
            <Button type="submit" busy={busy}>
              {t("room.allow.allow_that_many")}
            </Button>
          </form>
          <Button variant="danger" busy={busy} onClick={() => answer(0)}>
            {t("room.allow.refuse")}
          </Button>
        </>
      )}
    </section>
  );
}
