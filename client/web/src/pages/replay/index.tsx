import { Page } from "../../ui/page";

export function ReplayPage({ roomId, match }: { roomId: string; match: number }) {
  return <Page title={`${roomId} ${match}`} />;
}
