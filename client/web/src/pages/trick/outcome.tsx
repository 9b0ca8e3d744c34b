// The number that the house found, or why it found none.
import { useEffect, useRef } from "preact/hooks";
import { Sum } from "../../games/number/sum";
import type { RoundResult } from "../../generated/parlour/v1/room_pb";
import { playSound } from "../../ui/sound";

export function Outcome({ result, mayLie }: { result: RoundResult; mayLie: boolean }) {
  const reveal = result.reveal.case === "number" ? result.reveal.value : undefined;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    playSound(reveal ? "win" : "bad");
  }, []);
  return (
    <section class="card stack centre">
      <h2 class="stack tight" ref={heading} tabIndex={-1}>
        {reveal ? "Your number is " : result.voidCause}
        {reveal && <span class="trick-ball">{reveal.number}</span>}
      </h2>
      {reveal && <Sum reveal={reveal} />}
      {reveal && mayLie && (
        <p class="notice">{reveal.lie ? `And you lied about list ${reveal.lie}.` : "And you told no lie."}</p>
      )}
      <details class="disclosure">
        <summary>How is it done?</summary>
        <p>
          No two numbers are in just the same lists, so your answers spell out your number in binary.{" "}
          {mayLie
            ? "The extra lists check the others, as an error-correcting code does, and point to the false answer."
            : "Add up the first number of each list to which you said yes."}
        </p>
      </details>
    </section>
  );
}
