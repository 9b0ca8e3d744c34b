// How the answers to magic lists add up to the number.
import type { NumberReveal } from "../../generated/parlour/v1/number_pb";
import { t } from "../../ui/messages";
import "./number.css";

export function Sum({ reveal: { terms, number } }: { reveal: Pick<NumberReveal, "terms" | "number"> }) {
  if (terms.length === 0) return null;
  const largestFirst = [...terms].sort((one, other) => other - one);
  return (
    <p class="muted">
      {terms.length > 1
        ? t("Add the first number of each yes list:")
        : t("Only one list had a yes, and it starts with")}{" "}
      <b class="number-sum">{terms.length > 1 ? `${largestFirst.join(" + ")} = ${number}` : number}</b>
    </p>
  );
}
