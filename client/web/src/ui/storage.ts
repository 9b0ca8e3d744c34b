// JSON in the browser's storage. A browser may forbid storage, and then nothing outlasts the page.

function jsonStorage(open: () => Storage) {
  return {
    read<T>(key: string): T | undefined {
      try {
        return (JSON.parse(open().getItem(`parlour.${key}`) ?? "null") as T | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(key: string, value: unknown): void {
      try {
        if (value === undefined) open().removeItem(`parlour.${key}`);
        else open().setItem(`parlour.${key}`, JSON.stringify(value));
      } catch {
        // The page works without it.
      }
    },
  };
}

/** Shared by all tabs, and kept when the browser closes. */
export const browserStorage = jsonStorage(() => localStorage);
/** This tab's own, kept across a reload. */
export const tabStorage = jsonStorage(() => sessionStorage);
