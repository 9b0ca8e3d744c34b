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
        ? rich("games.number.add_the_first_number", { sum })
        : rich("games.number.only_one_list_had", { number: sum })}
    </p>
  );
}
