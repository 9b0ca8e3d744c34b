// A finished round: the game's reveal and the fair-play audit. It is sized in em.
import { ShieldAlert, ShieldCheck, ShieldQuestionMark } from "lucide-preact";
import { VOID_CAUSES } from "../../api/causes";
import { gameOf } from "../../games/catalogue";
import type { Audit, RevealProps } from "../../games/game_ui";
import { t } from "../../ui/messages";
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

export function RoundSummary({ round }: { round: RevealProps }) {
  const game = gameOf(round.config);
  const { voidReason, reveal, scores } = round.result;
  const audit = game.audit(round);
  return (
    <div class={`round-summary stack tone-${game.tone}`}>
      {Boolean(voidReason) && (
        <p class="notice">
          {t("shared.results.this_round_does_not")} {VOID_CAUSES[voidReason]}
        </p>
      )}
      {round.result.withheld && <p class="notice centre">{t("shared.results.the_solution_comes_after")}</p>}
      {reveal.case && <game.Reveal {...round} />}
      {!voidReason && scores.length === 0 && (
        <p class="muted centre">{t("shared.results.no_points_this_round")}</p>
      )}
      {audit && (audit.verdict === "unfair" || !round.config.forChildren) && <AuditLine {...audit} />}
    </div>
  );
}
