// How the answers to magic lists add up to the number.
import type { NumberReveal } from "../../generated/parlour/v1/number_pb";
import { rich } from "../../ui/messages";
import "./number.css";

export function Sum({ reveal: { terms, number } }: { reveal: Pick<NumberReveal, "terms" | "number"> }) {
  if (terms.length === 0) return null;
  const largestFirst = [...terms].sort((one, other) => other - one);
  const sum = (
    <b class="number-sum" dir="ltr">
      {terms.length > 1 ? `${largestFirst.join(" + ")} = ${number}` : number}
    </b>
  );
  return (
    <p class="muted">
      {terms.length > 1
        ? rich("Add the first number of each yes list: {sum}", { sum })
        : rich("Only one list had a yes, and it starts with {number}", { number: sum })}
    </p>
  );
}
