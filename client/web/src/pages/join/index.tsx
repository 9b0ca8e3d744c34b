import { Page } from "../../ui/page";

export function JoinPage({ code }: { code: string }) {
  return <Page title={code} />;
}
