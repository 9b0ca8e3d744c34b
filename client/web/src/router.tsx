// Chooses the page for the address.
import type { ComponentType } from "preact";
import { HomePage } from "./account/home";
import { JoinPage } from "./room/join";
import { lazyPage, lazyStyledPage } from "./ui/lazy_page";
import { t } from "./ui/messages";
import { route } from "./ui/navigation";
import { Page } from "./ui/page";

/**
 * The pages by the first part of their path. Each is fetched when it is first opened, and is given the rest
 * of the path. A name of four consonants would hide the room with that code.
 */
const PAGES = new Map<string, ComponentType<{ path: string[] }>>([
  ["admin", lazyStyledPage(async () => (await import("./admin")).AdminPage)],
  ["allow", lazyPage(async () => (await import("./room/allow")).AllowPage)],
  ["code", lazyStyledPage(async () => (await import("./tools/code")).CodePage)],
  ["computer", lazyPage(async () => (await import("./room/computer")).ComputerPage)],
  ["groups", lazyStyledPage(async () => (await import("./teach/groups")).GroupsPage)],
  ["homework", lazyStyledPage(async () => (await import("./teach/homework")).HomeworkPage)],
  ["host", lazyPage(async () => (await import("./room/host")).HostPage)],
  ["key", lazyPage(async () => (await import("./account/key")).KeyPage)],
  ["lab", lazyStyledPage(async () => (await import("./tools/lab")).LabPage)],
  ["login", lazyPage(async () => (await import("./account/login")).LoginPage)],
  ["me", lazyPage(async () => (await import("./account/me")).MePage)],
  ["ratings", lazyStyledPage(async () => (await import("./compete/ratings")).RatingsPage)],
  ["replay", lazyPage(async () => (await import("./room/replay")).ReplayPage)],
  ["sets", lazyStyledPage(async () => (await import("./teach/sets")).SetsPage)],
  ["teach", lazyStyledPage(async () => (await import("./teach/overview")).TeachPage)],
  ["solver", lazyStyledPage(async () => (await import("./tools/solver")).SolverPage)],
  ["t", lazyStyledPage(async () => (await import("./compete/tournament")).TournamentPage)],
  ["tournaments", lazyStyledPage(async () => (await import("./compete/tournaments")).TournamentsPage)],
  ["train", lazyStyledPage(async () => (await import("./compete/train")).TrainPage)],
  ["daily", lazyStyledPage(async () => (await import("./compete/daily")).DailyPage)],
  ["trick", lazyStyledPage(async () => (await import("./tools/trick")).TrickPage)],
]);

const ProjectorPage = lazyPage(async () => (await import("./room/projector")).ProjectorPage);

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
    <Page title={t("router.there_is_no_such")} width="narrow">
      <a class="button primary" href="/">
        {t("router.go_to_the_start")}
      </a>
    </Page>
  );
}
