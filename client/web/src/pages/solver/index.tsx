import { Page } from "../../ui/page";

export function SolverPage() {
  return <Page title="Solver" />;
}
