// Follows the view's time left, so that a clock can count down between updates.
import type { Room } from "../generated/parlour/v1/room_pb";

export interface Deadline {
  /** The time left when the view arrived, at `seenAt`. */
  leftMs: number;
  seenAt: number;
  /** The most time that this wait was seen to have. */
  totalMs: number;
  paused: boolean;
  /** The round and phase that it belongs to. */
  step: string;
}

/** Views of one deadline differ by the network's delay. A larger difference is a new deadline. */
const JITTER_MS = 1000;

export function timeLeftMs(deadline: Deadline, now: number): number {
  return Math.max(0, deadline.leftMs - (deadline.paused ? 0 : Math.max(0, now - deadline.seenAt)));
}

export function nextDeadline(previous: Deadline | undefined, room: Room, now: number): Deadline | undefined {
  const leftMs = room.timeLeftMs;
  if (leftMs === undefined) return undefined;
  const step = `${room.round}/${room.phase}`;
  const same = previous?.step === step && Math.abs(timeLeftMs(previous, now) - leftMs) < JITTER_MS;
  const totalMs = Math.max(leftMs, same ? previous.totalMs : 1);
  return { leftMs, seenAt: now, totalMs, paused: room.paused, step };
}
