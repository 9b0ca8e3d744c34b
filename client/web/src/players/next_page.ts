// Where to go after signing in, or saving a key.

/** The address in `?next=` if it is a path on this site, and otherwise the home page. */
export function nextPage(address: URL): string {
  const next = address.searchParams.get("next") ?? "";
  if (!next.startsWith("/")) return "/";
  try {
    // "//example.com" also starts with a slash, so the browser's own reading of it decides.
    const url = new URL(next, address);
    return url.origin === address.origin ? url.href : "/";
  } catch {
    return "/";
  }
}
