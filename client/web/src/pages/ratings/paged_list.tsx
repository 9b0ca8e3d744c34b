// A list that the server gives a page at a time.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { useAction } from "../../ui/use_action";

interface Items<T> {
  items: T[];
  nextPageToken: string;
}

interface PagedListProps<T> {
  /** To list something else, give the component a new key. */
  load: (pageToken: string) => Promise<Items<T>>;
  empty: string;
  children: (items: T[]) => ComponentChildren;
}

export function PagedList<T>({ load, empty, children }: PagedListProps<T>) {
  const [loaded, setLoaded] = useState<Items<T>>();
  const action = useAction();
  const loadMore = () =>
    action.run(async () => {
      const page = await load(loaded?.nextPageToken ?? "");
      setLoaded({ ...page, items: [...(loaded?.items ?? []), ...page.items] });
    });
  useEffect(loadMore, []);

  if (!loaded && !action.failure) return <Waiting>Loading</Waiting>;
  if (loaded?.items.length === 0 && !loaded.nextPageToken) return <p class="card centre muted">{empty}</p>;
  return (
    <>
      {loaded && children(loaded.items)}
      <ErrorNotice failure={action.failure} />
      {loaded?.nextPageToken !== "" && (
        <Button busy={action.busy} onClick={loadMore}>
          {action.failure ? "Try again" : "Show more"}
        </Button>
      )}
    </>
  );
}
