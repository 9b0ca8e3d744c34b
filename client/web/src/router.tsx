// Chooses the page for the address.
import type { ComponentType } from "preact";
import { HomePage } from "./pages/home";
import { JoinPage } from "./pages/join";
import { lazyPage } from "./ui/lazy_page";
import { route } from "./ui/navigation";
import { Page } from "./ui/page";

/**
 * The pages by the first part of their path. Each is fetched when it is first opened, and is given the rest
 * of the path. A name of four letters would hide the room with that code.
 */
const PAGES = new Map<string, ComponentType<{ path: string[] }>>([
  ["admin", lazyPage(async () => (await import("./pages/admin")).AdminPage)],
  ["allow", lazyPage(async () => (await import("./pages/allow")).AllowPage)],
  ["groups", lazyPage(async () => (await import("./pages/groups")).GroupsPage)],
  ["host", lazyPage(async () => (await import("./pages/host")).HostPage)],
  ["key", lazyPage(async () => (await import("./pages/key")).KeyPage)],
  ["lab", lazyPage(async () => (await import("./pages/lab")).LabPage)],
  ["login", lazyPage(async () => (await import("./pages/login")).LoginPage)],
  ["me", lazyPage(async () => (await import("./pages/me")).MePage)],
  ["ratings", lazyPage(async () => (await import("./pages/ratings")).RatingsPage)],
  ["replay", lazyPage(async () => (await import("./pages/replay")).ReplayPage)],
  ["solver", lazyPage(async () => (await import("./pages/solver")).SolverPage)],
  ["t", lazyPage(async () => (await import("./pages/tournament")).TournamentPage)],
  ["tournaments", lazyPage(async () => (await import("./pages/tournaments")).TournamentsPage)],
  ["train", lazyPage(async () => (await import("./pages/train")).TrainPage)],
  ["daily", lazyPage(async () => (await import("./pages/daily")).DailyPage)],
  ["trick", lazyPage(async () => (await import("./pages/trick")).TrickPage)],
]);

const ProjectorPage = lazyPage(async () => (await import("./pages/projector")).ProjectorPage);

export function Router() {
  const key = route.value.pathname;
  const [first = "", ...rest] = key.split("/").slice(1);
  if (first === "") return <HomePage />;
  const NamedPage = PAGES.get(first);
  if (NamedPage) return <NamedPage key={key} path={rest} />;
  if (/^[a-z]{4}$/i.test(first)) {
    const code = first.toUpperCase();
    if (!rest[0]) return <JoinPage key={key} code={code} />;
    if (rest[0] === "screen") return <ProjectorPage key={key} code={code} />;
  }
  return (
    <Page title="There is no such page" width="narrow">
      <a class="button primary" href="/">
        Go to the start
      </a>
    </Page>
  );
}
