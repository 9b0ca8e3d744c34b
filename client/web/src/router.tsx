// Chooses the page for the address.
import { HomePage } from "./pages/home";
import { HostPage } from "./pages/host";
import { JoinPage } from "./pages/join";
import { ProjectorPage } from "./pages/projector";
import { RatingsPage } from "./pages/ratings";
import { ReplayPage } from "./pages/replay";
import { SolverPage } from "./pages/solver";
import { TrickPage } from "./pages/trick";
import { route } from "./ui/navigation";
import { Page } from "./ui/page";

export function Router() {
  const key = route.value.pathname;
  const [first = "", second = "", third = ""] = key.split("/").slice(1);
  switch (first) {
    case "":
      return <HomePage />;
    case "host":
      return <HostPage />;
    case "ratings":
      return <RatingsPage />;
    case "replay":
      return <ReplayPage key={key} roomId={second} match={Number(third)} />;
    case "solver":
      return <SolverPage />;
    case "trick":
      return <TrickPage />;
  }
  if (/^[a-z]{4}$/i.test(first)) {
    const code = first.toUpperCase();
    if (second === "") return <JoinPage key={key} code={code} />;
    if (second === "screen") return <ProjectorPage key={key} code={code} />;
  }
  return (
    <Page title="There is no such page" width="narrow">
      <a class="button primary" href="/">
        Go to the start
      </a>
    </Page>
  );
}
