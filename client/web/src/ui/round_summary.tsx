// A finished round: the game's reveal, the points and the fair-play audit. It is sized in em.
import { ShieldAlert, ShieldCheck, ShieldQuestionMark } from "lucide-preact";
import { gameOf } from "../games/catalogue";
import type { Audit, RevealProps } from "../games/game_ui";
import type { Score } from "../generated/parlour/v1/room_pb";
import { Avatar } from "./avatar";
import "./round_summary.css";

const AUDIT_ICONS = { fair: ShieldCheck, unfair: ShieldAlert, unchecked: ShieldQuestionMark };

function AuditLine({ verdict, text }: Audit) {
  const Icon = AUDIT_ICONS[verdict];
  return (
    <p class={`audit ${verdict}`}>
      <Icon />
      <span>{text}</span>
    </p>
  );
}

function RoundPoints({ scores }: { scores: Score[] }) {
  if (scores.length === 0) return <p class="muted centre">Nobody scored.</p>;
  return (
    <ul class="round-points" aria-label="Points in this round">
      {scores.map(({ player, points }) => (
        <li key={player?.id}>
          <Avatar player={player} />
          <span class="truncate">{player?.name}</span>
          <b>+{points}</b>
        </li>
      ))}
    </ul>
  );
}

export function RoundSummary({ round }: { round: RevealProps }) {
  const game = gameOf(round.config);
  const { voidCause, reveal, scores } = round.result;
  const audit = game.audit(round);
  return (
    <div class={`round-summary stack tone-${game.tone}`}>
      {voidCause && <p class="notice">This round does not count. {voidCause}</p>}
      {reveal.case && <game.Reveal {...round} />}
      {!voidCause && <RoundPoints scores={scores} />}
      {audit && <AuditLine {...audit} />}
    </div>
  );
}
