// Lets the tabs of one browser find out which players the others are showing in a room.
import { sleep } from "./retry";

const REPLY_WAIT_MS = 300;
const QUESTION = "who";

function openChannel(code: string): BroadcastChannel | undefined {
  return "BroadcastChannel" in window ? new BroadcastChannel(`parlour.${code}`) : undefined;
}

/** Answers other tabs until the returned function is called. */
export function announcePlayer(code: string, playerId: string): () => void {
  const channel = openChannel(code);
  channel?.addEventListener("message", ({ data }) => data === QUESTION && channel.postMessage(playerId));
  return () => channel?.close();
}

export async function playersInOtherTabs(code: string): Promise<string[]> {
  const ids: string[] = [];
  const channel = openChannel(code);
  channel?.addEventListener("message", ({ data }) => ids.push(String(data)));
  channel?.postMessage(QUESTION);
  await sleep(REPLY_WAIT_MS);
  channel?.close();
  return ids;
}
