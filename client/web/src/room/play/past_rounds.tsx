// The finished rounds, latest first. Each can be opened again.
import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { FinishedRound } from "../../api/history";
import { RoundSummary } from "../../shared/results/round_summary";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { t } from "../../ui/messages";
import { listNames } from "../../ui/words";
import { useRoom } from "./room_context";

const SHOWN_AT_FIRST = 3;

function outcome({ result: { scores, voidReason } }: FinishedRound): string {
  if (voidReason) return t("room.play.did_not_count");
  const best = scores[0]?.points;
  const names = scores.filter(({ points }) => points === best).map(({ player }) => player?.name ?? "");
  return best
    ? t("room.play.names_points", { names: listNames(names), points: best })
    : t("room.play.no_points");
}

export function PastRounds() {
  const { room, rounds, you } = useRoom();
  const [opened, setOpened] = useState<FinishedRound>();
  const [showAll, setShowAll] = useState(false);
  if (rounds.length === 0) return null;
  const shown = rounds.slice(showAll ? 0 : -SHOWN_AT_FIRST).reverse();
  const title = ({ match, matchRound }: FinishedRound) =>
    match === room.match
      ? t("room.play.round_round", { round: matchRound })
      : t("room.play.match_match_round_round", { match, round: matchRound });
  return (
    <section class="card panel">
      <h2 class="eyebrow">{t("room.play.results")}</h2>
      <ul class="link-list">
        {shown.map((round) => (
          <li key={round.result.round}>
            <button type="button" class="link-row" onClick={() => setOpened(round)}>
              <span class="grow">
                <b>{title(round)}</b> <small>{outcome(round)}</small>
              </span>
              <ChevronRight />
            </button>
          </li>
        ))}
      </ul>
      {shown.length < rounds.length && (
        <Button variant="quiet" size="small" onClick={() => setShowAll(true)}>
          {t("room.play.show_all_count", { count: rounds.length })}
        </Button>
      )}
      {opened && (
        <Dialog title={title(opened)} onClose={() => setOpened(undefined)}>
          <RoundSummary round={{ ...opened, me: you }} />
        </Dialog>
      )}
    </section>
  );
}
