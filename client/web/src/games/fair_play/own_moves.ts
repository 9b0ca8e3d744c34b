// This tab's own record of its moves, since a cheating server could alter them in the events.
import { tabStorage } from "../../ui/storage";
import type { Event } from "../../generated/parlour/v1/event_pb";

const STORAGE_KEY = "own-moves";
const MAX_NOTES = 500;

interface Viewer {
  /** Its latest round is the one meant. */
  events: readonly Event[];
  me?: string;
}

export function latestRoundStart(events: readonly Event[]): Event | undefined {
  return events.filter(({ kind }) => kind.case === "roundStarted").pop();
}

// A round's events do not name their room, so the time of its start tells rooms apart.
function roundKey({ events, me }: Viewer): string | undefined {
  const start = latestRoundStart(events);
  return start && me && [me, start.revision, start.unixTimeMs].join("/");
}

function savedNotes<Note>(): [round: string, note: Note][] {
  return tabStorage.read(STORAGE_KEY) ?? [];
}

export function noteOwnMove<Note>(viewer: Viewer, note: Note): void {
  const key = roundKey(viewer);
  if (key) tabStorage.write(STORAGE_KEY, [...savedNotes(), [key, note]].slice(-MAX_NOTES));
}

export function ownMoves<Note>(viewer: Viewer): Note[] {
  const key = roundKey(viewer);
  return savedNotes<Note>().flatMap(([round, note]) => (round === key ? [note] : []));
}
