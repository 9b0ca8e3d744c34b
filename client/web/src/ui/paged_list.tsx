// A list that the server gives a page at a time.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { useAction } from "./hooks/use_action";
import { t } from "./messages";
import { ErrorNotice, Waiting } from "./notice";

interface Items<T> {
  items: T[];
  nextPageToken: string;
}

interface PagedListProps<T> {
  /** To list something else, give the component a new key. */
  load: (pageToken: string) => Promise<Items<T>>;
  /** When it changes, as much as is shown is read again, so that the reader keeps their place. */
  version?: number | string;
  empty: string;
  children: (items: T[]) => ComponentChildren;
}

export function PagedList<T>({ load, version, empty, children }: PagedListProps<T>) {
  const [loaded, setLoaded] = useState<Items<T>>();
  const action = useAction();
  // Only the newest reading counts, so that a slow answer cannot undo a later one.
  const readings = useRef(0);
  /** Adds a page to `start`, and more until there are `least` items. */
  const read = (start: Items<T> | undefined, least = 0) =>
    action.run(async () => {
      const reading = ++readings.current;
      let list = start;
      do {
        const page = await load(list?.nextPageToken ?? "");
        list = { ...page, items: [...(list?.items ?? []), ...page.items] };
      } while (list.nextPageToken && list.items.length < least);
      if (reading === readings.current) setLoaded(list);
    });
  useEffect(() => read(undefined, loaded?.items.length), [version]);

  if (!loaded && !action.failure) return <Waiting>{t("ui.loading")}</Waiting>;
  if (loaded?.items.length === 0 && !loaded.nextPageToken && !action.failure)
    return <p class="card centre muted">{empty}</p>;
  return (
    <>
      {loaded && children(loaded.items)}
      <ErrorNotice failure={action.failure} />
      {loaded?.nextPageToken !== "" && (
        <Button busy={action.busy} onClick={() => read(loaded)}>
          {action.failure ? t("ui.try_again") : t("ui.show_more")}
        </Button>
      )}
    </>
  );
}
