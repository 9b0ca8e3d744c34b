import { Page } from "../../ui/page";

export function RatingsPage() {
  return <Page title="Ratings" />;
}
