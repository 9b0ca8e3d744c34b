import { Page } from "../../ui/page";

export function ProjectorPage({ code }: { code: string }) {
  return <Page title={code} />;
}
