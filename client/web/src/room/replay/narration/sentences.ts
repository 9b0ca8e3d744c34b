/** Joins the sentences that apply. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}
