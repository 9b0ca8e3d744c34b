import { Page } from "../../ui/page";

export function TrickPage() {
  return <Page title="Trick" />;
}
