// The lock lab: strategies crack the same random locks, and their attempts are plotted.
import { useState } from "preact/hooks";
import type { Puzzles } from "../../api/puzzles";
import { gameById } from "../../games/catalogue";
import { Game } from "../../generated/parlour/v1/room_pb";
import { WithReader } from "../../players/with_reader";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { FIRST_EXPERIMENT, runExperiment, type Run } from "./experiment";
import "./lab.css";
import { Results } from "./results";
import { Setup } from "./setup";

export function LabPage() {
  return (
    <Page
      title={t("tools.lab.lock_lab")}
      lead={t("tools.lab.set_some_strategies_on")}
      tone={gameById(Game.LOCK).tone}
    >
      <WithReader>{({ puzzles }) => <Lab puzzles={puzzles} />}</WithReader>
    </Page>
  );
}

function Lab({ puzzles }: { puzzles: Puzzles }) {
  const [experiment, setExperiment] = useState(FIRST_EXPERIMENT);
  const [latest, setLatest] = useState<Run>();
  const { busy, failure, run } = useAction();
  return (
    <>
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) run(async () => setLatest(await runExperiment(puzzles, experiment)));
        }}
      >
        <Setup value={experiment} onValue={setExperiment} />
        <ErrorNotice failure={failure} />
        <Button type="submit" variant="primary" size="large" busy={busy}>
          {t("tools.lab.crack_the_locks")}
        </Button>
        {busy && <Waiting>{t("tools.lab.cracking")}</Waiting>}
      </form>
      {latest && !failure && <Results run={latest} />}
    </>
  );
}
