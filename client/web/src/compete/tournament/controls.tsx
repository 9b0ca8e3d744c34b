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
      {playing ? <Pause /> : <Play />}{" "}
      {playing
        ? t("compete.tournament.pause")
        : entering
          ? t("compete.tournament.start")
          : t("compete.tournament.resume")}
    </Button>
  );
}

export function FinishButton({ view }: { view: View }) {
  const [asking, setAsking] = useState(false);
  const entering = view.tournament.phase === TournamentPhase.ENTERING;
  return (
    <>
      <Button variant="danger" onClick={() => setAsking(true)}>
        <Square /> {entering ? t("compete.tournament.call_off") : t("compete.tournament.finish")}
      </Button>
      {asking && (
        <ConfirmDialog
          title={
            entering
              ? t("compete.tournament.call_the_tournament_off")
              : t("compete.tournament.finish_the_tournament")
          }
          text={t("compete.tournament.it_ends_as_it")}
          action={t("compete.tournament.end_it_now")}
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
      <Download /> {t("compete.tournament.results_as_csv")}
    </Button>
  );
}
