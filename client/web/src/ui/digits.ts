// Digits of any script, such as ٥ or ５, are read as 0 to 9.

const DIGIT = /\p{Nd}/u;

/** Unicode has each script's digits in a row, from zero. Some of those rows follow each other. */
function valueOf(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

export function withPlainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, valueOf);
}

/** Converts what is typed into a field for a number, a sum or a code, before the page reads it. */
export function readDigitsOfAnyScript(): void {
  const convert = ({ target: field, isComposing }: Event & { isComposing?: boolean }) => {
    if (isComposing || !(field instanceof HTMLInputElement)) return;
    // An Arabic semicolon would turn the steps round it from right to left.
    const plain = withPlainDigits(field.value).replaceAll("؛", ";");
    if (plain === field.value || !field.matches("[inputmode=numeric], [inputmode=tel], [dir=ltr]")) return;
    const { selectionStart, selectionEnd } = field;
    field.value = plain;
    field.setSelectionRange(selectionStart, selectionEnd);
  };
  addEventListener("input", convert, true);
  // An input method's text can be changed only once it is finished.
  addEventListener("compositionend", ({ target }) => target?.dispatchEvent(new Event("input")), true);
}
