// A page whose script is fetched when it is first shown, so that a first visit stays small.
import type { ComponentType } from "preact";
import { Button } from "./button";
import { Waiting } from "./notice";
import { Logo, Page } from "./page";
import { useLoad } from "./use_load";

function Loading() {
  return (
    <>
      <header class="page-header">
        <Logo />
      </header>
      <main class="page-main">
        <Waiting>Loading</Waiting>
      </main>
    </>
  );
}

/** Only a reload helps: a browser remembers a failed import, and an upgraded server has other files. */
function NotLoaded() {
  return (
    <Page title="This page did not load" lead="Check your connection, and try again." width="narrow">
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </Page>
  );
}

export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function LazyPage(props) {
    const { failure } = useLoad(async () => (Loaded ??= await load()), []);
    if (Loaded) return <Loaded {...props} />;
    return failure ? <NotLoaded /> : <Loading />;
  };
}
