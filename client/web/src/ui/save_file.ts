// Hands a file to the browser as a download.

/** Some browsers read a download's address a while after the click. */
const KEEP_FILE_MS = 60_000;

/** The words of a title, joined by dashes. */
export function asFileName(title: string, extension: string): string {
  return `${title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "parlour"}.${extension}`;
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
