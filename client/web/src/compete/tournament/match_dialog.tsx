// One match: its figures, the way to watch or replay it, and the organiser's correction.
import { Eye, History } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  PairingResult,
  type Pairing,
  type Pairing_Side,
} from "../../generated/parlour/v1/tournament_service_pb";
import { Avatar } from "../../players/avatar";
import { Select } from "../../shared/options/option_field";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { replayPath } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { duration } from "../../ui/words";
import { describeResult, hasPoints, isLive, pairingAt, playersOf, type MatchPlace } from "./match";
import { isOrganiser, update, type View } from "./view";
import { isKnockout, roundName } from "./wording";

function describeSide({ attempts, attemptRounds, timeMs, timedRounds }: Pairing_Side): string {
  return [
    attemptRounds > 0 && t("compete.tournament.tries", { count: attempts }),
    timedRounds > 0 &&
      t("compete.tournament.finished_rounds_in_time", {
        count: timedRounds,
        time: duration(Number(timeMs) / 1000),
      }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Correction({ view, round, pairing }: { view: View; round: number; pairing: Pairing }) {
  const [first, second] = playersOf(view.tournament, pairing);
  const [result, setResult] = useState<PairingResult>(pairing.result || PairingResult.FIRST_WON);
  const { busy, failure, run } = useAction();
  const wins = [
    { value: PairingResult.FIRST_WON, label: t("compete.tournament.name_won", { name: first?.name }) },
    { value: PairingResult.SECOND_WON, label: t("compete.tournament.name_won", { name: second?.name }) },
  ];
  const others = [
    { value: PairingResult.DRAW, label: t("compete.tournament.a_draw") },
    { value: PairingResult.BOTH_LOST, label: t("compete.tournament.both_lost") },
  ];
  const choices = isKnockout(view.tournament) ? wins : [...wins, ...others];
  const chosen = choices.find(({ value }) => value === result)?.value ?? PairingResult.FIRST_WON;
  const correct = () =>
    update(view, { case: "correct", value: { round, player: first?.id, result: chosen } });
  return (
    <details class="disclosure">
      <summary>{t("compete.tournament.correct_the_result")}</summary>
      <div class="stack">
        <Select
          label={t("compete.tournament.result")}
          help={
            isLive(view.tournament, pairing)
              ? t("compete.tournament.this_stops_the_match")
              : pairing.played
                ? t("compete.tournament.the_ratings_and_the")
                : undefined
          }
          choices={choices}
          value={chosen}
          onValue={(next) => next && setResult(next)}
        />
        <ErrorNotice failure={failure} />
        <Button busy={busy} onClick={() => run(correct)}>
          {t("compete.tournament.set_result")}
        </Button>
      </div>
    </details>
  );
}

interface MatchDialogProps {
  view: View;
  place: MatchPlace;
  onWatch: (roomId: string) => Promise<unknown>;
  onClose: () => void;
}

export function MatchDialog({ view, place, onWatch, onClose }: MatchDialogProps) {
  const { tournament, login } = view;
  const { busy, failure, run } = useAction();
  const pairing = pairingAt(tournament, place);
  if (!pairing) return null;
  const players = playersOf(tournament, pairing);
  const live = isLive(tournament, pairing);
  const own = players.some((player) => player?.id === login?.id);
  return (
    <Dialog title={roundName(tournament, place.round)} onClose={onClose}>
      <ul class="stack tight">
        {pairing.sides.map((side, index) => (
          <li key={index} class="link-row">
            <Avatar player={players[index]} />
            <span class="grow">
              <strong>{players[index]?.name}</strong>
              <small>{describeSide(side)}</small>
            </span>
            {hasPoints(pairing) && <strong>{t("compete.tournament.points", { count: side.points })}</strong>}
          </li>
        ))}
      </ul>
      <p class="notice centre" role="status">
        {describeResult(tournament, pairing)}
      </p>
      <ErrorNotice failure={failure} />
      {live && pairing.roomId && !own && (
        <Button variant="primary" busy={busy} onClick={() => run(() => onWatch(pairing.roomId))}>
          <Eye /> {t("compete.tournament.watch")}
        </Button>
      )}
      {pairing.played && (
        <a class="button primary" href={replayPath(pairing.roomId, 1)}>
          <History /> {t("compete.tournament.watch_the_replay")}
        </a>
      )}
      {isOrganiser(view) && (!isKnockout(tournament) || place.round === tournament.rounds.length) && (
        <Correction view={view} round={place.round} pairing={pairing} />
      )}
    </Dialog>
  );
}
