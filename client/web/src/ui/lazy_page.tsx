// A page or a dialog whose script is fetched when it is first shown, so that a first visit stays small.
import type { ComponentType } from "preact";
import { Button } from "./button";
import { Dialog } from "./dialogs/dialog";
import { useLoad } from "./hooks/use_load";
import { loadLaterMessages, t } from "./messages";
import { Waiting } from "./notice";
import { Logo, Page } from "./page";

function Loading() {
  return (
    <>
      <header class="page-header">
        <Logo />
      </header>
      <main class="page-main">
        <Waiting>{t("ui.loading")}</Waiting>
      </main>
    </>
  );
}

/** Only a reload helps: a browser remembers a failed import, and an upgraded server has other files. */
function TryAgain() {
  return (
    <Button variant="primary" onClick={() => location.reload()}>
      {t("ui.try_again")}
    </Button>
  );
}

function NotLoaded() {
  return (
    <Page title={t("ui.this_page_did_not")} lead={t("ui.check_your_connection_and")} width="narrow">
      <TryAgain />
    </Page>
  );
}

function DialogNotLoaded({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("ui.this_did_not_load")} onClose={onClose}>
      <p>{t("ui.check_your_connection_and")}</p>
      <TryAgain />
    </Dialog>
  );
}

type Load<Props> = () => Promise<ComponentType<Props>>;

function lazy<Props extends object>(
  load: Load<Props>,
  Pending: ComponentType,
  Failed: ComponentType<Props>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const { failure } = useLoad(async () => (Loaded ??= await loadLaterMessages().then(load)), []);
    if (Loaded) return <Loaded {...props} />;
    return failure ? <Failed {...props} /> : <Pending />;
  };
}

export function lazyPage<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return lazy(load, Loading, NotLoaded);
}

let pageStyles: Promise<unknown> | undefined;

function loadPageStyles(): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: "/assets/pages.css", onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/** For a page of admin, compete, teach or tools, whose styles are not in app.css. */
export function lazyStyledPage<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return lazyPage(async () => (await Promise.all([load(), (pageStyles ??= loadPageStyles())]))[0]);
}

/** For a part that a page can do without. */
export function lazyPart<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return lazy(
    load,
    () => null,
    () => null,
  );
}

export function lazyDialog<Props extends { onClose: () => void }>(load: Load<Props>): ComponentType<Props> {
  return lazy<Props>(
    load,
    () => null,
    (props) => <DialogNotLoaded onClose={props.onClose} />,
  );
}
