// The organiser's buttons, and the results as a file.
import { Download, Pause, Play, Square } from "lucide-preact";
import { useState } from "preact/hooks";
import { tournaments } from "../../api/tournaments";
import { TournamentPhase } from "../../generated/parlour/v1/tournament_service_pb";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { saveFile } from "../../ui/save_file";
import { update, type View } from "./view";

/** Starts, pauses or resumes. */
export function PhaseButton({ view }: { view: View }) {
  const { phase, entrants } = view.tournament;
  const { busy, run } = useCommand();
  const playing = phase === TournamentPhase.PLAYING;
  const entering = phase === TournamentPhase.ENTERING;
  const value = playing ? TournamentPhase.PAUSED : TournamentPhase.PLAYING;
  return (
    <Button
      variant={playing ? "secondary" : "primary"}
      class="screen-start"
      busy={busy}
      disabled={entrants.length < 2}
      onClick={() => run(() => update(view, { case: "phase", value }))}
    >
      {playing ? <Pause /> : <Play />} {playing ? t("Pause") : entering ? t("Start") : t("Resume")}
    </Button>
  );
}

export function FinishButton({ view }: { view: View }) {
  const [asking, setAsking] = useState(false);
  const entering = view.tournament.phase === TournamentPhase.ENTERING;
  return (
    <>
      <Button variant="danger" onClick={() => setAsking(true)}>
        <Square /> {entering ? t("Call off") : t("Finish")}
      </Button>
      {asking && (
        <ConfirmDialog
          title={entering ? t("Call the tournament off?") : t("Finish the tournament?")}
          text={t("It ends as it stands, and cannot be started again.")}
          action={t("End it now")}
          onConfirm={() => update(view, { case: "phase", value: TournamentPhase.FINISHED })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function ResultsButton({ view: { tournament, token } }: { view: View }) {
  const { busy, run } = useCommand();
  async function download() {
    const { csv } = await tournaments(token).getTournament({ tournament: tournament.code, csv: true });
    saveFile(new Blob([new Uint8Array(csv)], { type: "text/csv" }), `tournament-${tournament.code}.csv`);
  }
  return (
    <Button size="small" busy={busy} onClick={() => run(download)}>
      <Download /> {t("Results as CSV")}
    </Button>
  );
}
