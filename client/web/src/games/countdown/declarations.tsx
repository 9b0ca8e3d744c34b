// The numbers that the players declared, closest first. The server shows them once all are in.
import type { CountdownView } from "../../generated/parlour/v1/countdown_pb";
import { t } from "../../ui/messages";

export function Declarations({ view: { contestants, target } }: { view: CountdownView }) {
  const declarations = contestants
    .flatMap(({ player, declaration: value }) => (value === undefined ? [] : [{ player, value }]))
    .sort((one, other) => Math.abs(one.value - target) - Math.abs(other.value - target));
  if (declarations.length === 0) return null;
  return (
    <ul class="row centre countdown-declarations" aria-label={t("games.countdown.declarations")}>
      {declarations.map(({ player, value }) => (
        <li key={player?.id} class={value === target ? "chip good" : "chip"}>
          <bdi class="truncate">{player?.name}</bdi> <b>{value}</b>
        </li>
      ))}
    </ul>
  );
}
