// The number that the house found, or why it found none.
import { useEffect, useRef } from "preact/hooks";
import { Sum } from "../../games/number/sum";
import { playSound } from "../../games/parts/sound";
import { rich, t } from "../../ui/messages";
import { findNumber, listsFor, type TrickOptions } from "./lists";

export function Outcome({ options, answers }: { options: TrickOptions; answers: boolean[] }) {
  const reveal = findNumber(options, answers);
  const mayLie = options.lies > 0;
  const terms = listsFor(options).flatMap((list, index) => (answers[index] ? list.slice(0, 1) : []));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    playSound(reveal ? "win" : "bad");
  }, []);
  return (
    <section class="card stack centre">
      <h2 class="stack tight" ref={heading} tabIndex={-1}>
        {reveal
          ? rich("tools.trick.your_number_is_number", {
              number: <span class="trick-ball">{reveal.number}</span>,
            })
          : t("tools.trick.no_number_from_1", { max: options.max })}
      </h2>
      {reveal && !mayLie && <Sum reveal={{ number: reveal.number, terms }} />}
      {reveal && mayLie && (
        <p class="notice">
          {reveal.lie
            ? t("tools.trick.and_you_lied_about", { list: reveal.lie })
            : t("tools.trick.and_you_told_no")}
        </p>
      )}
      <details class="disclosure">
        <summary>{t("tools.trick.how_is_it_done")}</summary>
        <p>
          {t("tools.trick.no_two_numbers_are")}{" "}
          {mayLie ? t("tools.trick.the_extra_lists_check") : t("tools.trick.add_up_the_first")}
        </p>
      </details>
    </section>
  );
}
