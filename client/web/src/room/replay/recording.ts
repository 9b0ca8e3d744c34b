// Reads one finished match from a room's history.
import type { Api } from "../../api/client";
import { Failure } from "../../api/failure";
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { MatchResult, RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";

export interface Recording {
  config: RoomConfig;
  result: MatchResult;
  endedAtMs: bigint;
  /** From the start of the match to its end. */
  events: Event[];
}

async function* history(api: Api, room: string): AsyncGenerator<Event> {
  let pageToken = "";
  do {
    const page = await api.rooms.listEvents({ room, pageToken });
    yield* page.events;
    pageToken = page.nextPageToken;
  } while (pageToken);
}

/** It reads from the room's first event, because the match's options were set before it started. */
export async function loadRecording(api: Api, room: string, match: number): Promise<Recording> {
  let config: RoomConfig | undefined;
  let events: Event[] = [];
  for await (const event of history(api, room)) {
    const { kind } = event;
    if (kind.case === "roomCreated" || kind.case === "configChanged") config = kind.value.config;
    if (kind.case === "matchStarted") events = [];
    events.push(event);
    if (kind.case === "matchEnded" && kind.value.match === match && config) {
      return { config, result: kind.value, endedAtMs: event.unixTimeMs, events };
    }
  }
  throw new Failure("NO_MATCH", t("room.replay.that_room_has_no"));
}
