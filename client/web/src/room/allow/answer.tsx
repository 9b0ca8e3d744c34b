// The owner's choices. Nothing is sent before a press, because messaging apps open links to preview them.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Button } from "../../ui/button";
import { CountField } from "../../ui/count_field";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";

function describeAnswer(attempts: number | undefined): string {
  if (attempts === 0) return t("Refused. Those who were waiting get no more tries.");
  if (!attempts) return t("Allowed. Those who were waiting have the same number of tries again.");
  return t("Allowed. Those who were waiting have {count, plural, one {# more try} other {# more tries}}.", {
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
        {outcome ??
          t("Somebody has run out of tries at your lock. Your answer goes to everyone who is waiting.")}
      </p>
      <ErrorNotice failure={failure} />
      {outcome ? (
        <small>
          {t("You can close this page. If a keypad freezes again in this round, the same link works.")}
        </small>
      ) : (
        <>
          <Button variant="primary" size="large" busy={busy} onClick={() => answer()}>
            {t("Allow the same again")}
          </Button>
          <form
            class="stack tight"
            onSubmit={(event) => {
              event.preventDefault();
              if (!busy) answer(Number(count));
            }}
          >
            <CountField label={t("Or choose how many")} value={count} onValue={setCount} />
            <Button type="submit" busy={busy}>
              {t("Allow that many")}
            </Button>
          </form>
          <Button variant="danger" busy={busy} onClick={() => answer(0)}>
            {t("Refuse")}
          </Button>
        </>
      )}
    </section>
  );
}
