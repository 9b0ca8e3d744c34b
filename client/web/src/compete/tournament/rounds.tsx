// The matches of a round robin or a Swiss, a round at a time.
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { Match, playersOf, type MatchesProps } from "./match";

export function Rounds(props: MatchesProps) {
  const { tournament, me } = props;
  const latest = tournament.rounds.length;
  // Without a choice, it follows the latest round.
  const [chosen, setChosen] = useState<number>();
  const round = chosen ?? latest;
  const show = (next: number) => setChosen(next < latest ? next : undefined);
  const matches = (tournament.rounds[round - 1]?.pairings ?? [])
    .map((pairing, index) => ({
      index,
      mine: playersOf(tournament, pairing).some((player) => player?.id === me),
    }))
    .sort((one, other) => Number(other.mine) - Number(one.mine));
  return (
    <section class="stack tight">
      <div class="row nowrap">
        <h2 class="grow" aria-live="polite">
          {t("compete.tournament.round_round", { round })}
        </h2>
        <Button
          size="icon"
          aria-label={t("compete.tournament.earlier_round")}
          disabled={round === 1}
          onClick={() => show(round - 1)}
        >
          <ChevronLeft />
        </Button>
        <Button
          size="icon"
          aria-label={t("compete.tournament.later_round")}
          disabled={round === latest}
          onClick={() => show(round + 1)}
        >
          <ChevronRight />
        </Button>
      </div>
      <ul class="match-grid" aria-label={t("compete.tournament.round_round", { round })}>
        {matches.map(({ index }) => (
          <li key={index}>
            <Match {...props} place={{ round, index }} />
          </li>
        ))}
      </ul>
    </section>
  );
}
