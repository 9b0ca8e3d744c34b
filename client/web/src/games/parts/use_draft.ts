// State that outlasts a reload, for an answer that is half built.
import { useSignal, type Signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { browserStorage } from "../../ui/storage";
import type { Room } from "../../generated/parlour/v1/room_pb";

const MAX_DRAFTS = 40;

function savedDrafts(): [key: string, value: unknown][] {
  return browserStorage.read("drafts") ?? [];
}

/**
 * A signal that is saved as JSON for this player and round. `name` is read once, so a component whose
 * `name` changes needs it as its key.
 */
export function useDraft<T>({ room, me }: { room: Room; me: string }, name: string, initial: T): Signal<T> {
  const draft = useSignal(initial);
  const key = useMemo(() => {
    const key = [room.id, room.round, me, name].join("/");
    const saved = savedDrafts().find(([other]) => other === key);
    if (saved) draft.value = saved[1] as T;
    return key;
  }, []);
  // A subscription saves at once. An effect would wait for the next frame, which a closing page never gets.
  useLayoutEffect(
    () =>
      draft.subscribe((value) => {
        const others = savedDrafts().filter(([other]) => other !== key);
        browserStorage.write("drafts", [[key, value], ...others].slice(0, MAX_DRAFTS));
      }),
    [],
  );
  return draft;
}
