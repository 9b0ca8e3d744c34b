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
          ? rich("Your number is {number}", { number: <span class="trick-ball">{reveal.number}</span> })
          : t("No number from 1 to {max} fits those answers.", { max: options.max })}
      </h2>
      {reveal && !mayLie && <Sum reveal={{ number: reveal.number, terms }} />}
      {reveal && mayLie && (
        <p class="notice">
          {reveal.lie
            ? t("And you lied about list {list}.", { list: reveal.lie })
            : t("And you told no lie.")}
        </p>
      )}
      <details class="disclosure">
        <summary>{t("How is it done?")}</summary>
        <p>
          {t("No two numbers are in just the same lists, so your answers spell out your number in binary.")}{" "}
          {mayLie
            ? t(
                "The extra lists check the others, as an error-correcting code does, and point to the false answer.",
              )
            : t("Add up the first number of each list to which you said yes.")}
        </p>
      </details>
    </section>
  );
}
