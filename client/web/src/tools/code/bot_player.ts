// Plays the student's bot in a room, a tournament or a contest. The page makes the calls, not Python.
import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { api } from "../../api/client";
import { Failure, failureOf, isStale } from "../../api/failure";
import { deviceId, joinWhenLetIn } from "../../api/join_room";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import { tournaments } from "../../api/tournaments";
import {
  RoomKind,
  RoomPhase,
  RoomSchema,
  type MatchResult,
  type Room,
} from "../../generated/parlour/v1/room_pb";
import { SubmitMoveRequestSchema } from "../../generated/parlour/v1/room_service_pb";
import { TournamentPhase } from "../../generated/parlour/v1/tournament_service_pb";
import { t } from "../../ui/messages";
import type { BotGame, RunState } from "./run_state";

/** A bot outlasts a restart of the server. */
const PATIENCE_MS = 120_000;
/** For the calls that wait up to 5 seconds for a change. */
const WAIT_MS = 15_000;
/** Besides the stale ones, these refuse a move that came after the game had moved on. */
const TOO_LATE = ["ALREADY_DONE", "NOBODY_WAITING", "NOT_YOUR_TURN", "NO_MATCH", "ROOM_CLOSED", "WRONG_ROLE"];
/** The match was decided after the server named its room. */
const MATCH_GONE = ["ROOM_CLOSED", "ROOM_NOT_FOUND", "SEATS_RESERVED"];

const TRIALS = {
  lock: { rounds: 1, game: { case: "lock", value: { house: true } } },
  countdown: { rounds: 2, pauseSeconds: 1, game: { case: "countdown", value: {} } },
} as const;

export class BotPlayer {
  private readonly rooms;

  constructor(
    private readonly run: RunState,
    private readonly game: BotGame,
    private readonly login: Login,
    private readonly signal: AbortSignal,
  ) {
    this.rooms = api(login.token, PATIENCE_MS).rooms;
  }

  async playComputer(): Promise<void> {
    const { room } = await this.rooms.createRoom({ config: TRIALS[this.game], private: true, program: true });
    if (!room) return;
    await this.playAndLeave(room, async () => {
      await this.rooms.addBots({ room: room.id });
      await this.rooms.startMatch({ room: room.id });
    });
  }

  async playRoom(code: string, password: string): Promise<void> {
    const room = await this.join(code, password);
    if (!room) return;
    this.run.print(`${t("tools.code.your_bot_is_in", { code: room.code })}\n`, "typed");
    await this.playAndLeave(room);
  }

  async playTournament(code: string): Promise<void> {
    const service = tournaments(this.login.token, PATIENCE_MS);
    await service.enterTournament({ tournament: code, program: true });
    this.run.print(`${t("tools.code.your_bot_has_entered")}\n`, "typed");
    const played = new Set<string>();
    for (let afterRevision = 0n; !this.signal.aborted;) {
      const update = await service.watchTournament(
        { tournament: code, brief: true, afterRevision },
        { timeoutMs: WAIT_MS },
      );
      afterRevision = update.revision;
      if (update.tournament?.phase === TournamentPhase.FINISHED)
        return this.run.print(`${t("tools.code.the_tournament_is_over")}\n`, "typed");
      const room = update.yourRoom && (await this.join(update.yourRoom).catch(ignoring(MATCH_GONE)));
      if (room && !played.has(room.id)) {
        played.add(room.id);
        await this.playMatch(room);
      }
    }
  }

  /** The room stays open if the bot fails or is stopped, so that the next run goes on from there. */
  async playContest(assignment: string): Promise<void> {
    const service = teaching(this.login.token);
    while (!this.signal.aborted) {
      const next = await service.startAssignment({ assignment }).catch(ignoring(["ALREADY_DONE"]));
      if (!next) return this.run.print(`${t("tools.code.your_bot_has_played")}\n`, "typed");
      const room = await this.join(next.room);
      if (!room || (await this.playMatch(room))?.endedEarly === false || this.signal.aborted) continue;
      return this.run.print(`${t("tools.code.your_teacher_has_stopped")}\n`, "error");
    }
  }

  private join(room: string, password = ""): Promise<Room | undefined> {
    const request = { room, password, program: true, device: deviceId() };
    let told = false;
    const onWaiting = () => {
      if (!told) this.run.print(`${t("tools.code.waiting_for_the_host")}\n`, "typed");
      told = true;
    };
    return joinWhenLetIn(this.login.token, request, { onWaiting, signal: this.signal });
  }

  private async playAndLeave(room: Room, begin?: () => Promise<void>): Promise<void> {
    this.checkSeat(room);
    try {
      await begin?.();
      await this.playMatch(room);
    } finally {
      void this.rooms.leaveRoom({ room: room.id }).catch(() => undefined);
    }
  }

  private checkSeat({ seats, code }: Room): void {
    if (!seats.some(({ player }) => player?.id === this.login.id && player.program))
      throw new Failure("WRONG_ROLE", t("tools.code.you_are_in_room", { code }));
  }

  /** Plays the match that is under way, or else the next. Gives its result, if it gets that far. */
  private async playMatch(joined: Room): Promise<MatchResult | undefined> {
    this.checkSeat(joined);
    const isContest = joined.kind === RoomKind.ASSIGNMENT;
    // One event back, so that the first poll is answered at once.
    for (let afterRevision = joined.revision - 1n; !this.signal.aborted;) {
      const { update } = await this.rooms.pollRoom(
        { room: joined.id, afterRevision },
        { timeoutMs: WAIT_MS },
      );
      const room = update?.room;
      if (!room || this.signal.aborted) return;
      afterRevision = update.revision;
      const events = update.events.filter(({ revision }) => revision > joined.revision);
      if (isContest)
        this.run.progress.value = {
          label: t("tools.code.contest"),
          done: room.matchRound,
          total: room.matchRounds,
        };
      else for (const { text } of events) if (text) this.run.print(`${text}\n`, "typed");
      for (const { kind } of events) if (kind.case === "matchEnded") return kind.value;
      if (room.config?.game.case !== this.game)
        throw new Failure("BAD_REQUEST", t("tools.code.room_code_is_playing", { code: room.code }));
      if (room.phase === RoomPhase.ROUND && !room.paused && room.revision === afterRevision)
        await this.move(room);
    }
  }

  private async move(room: Room): Promise<void> {
    for (const json of await this.run.moves(toJsonString(RoomSchema, room))) {
      const { move } = fromJsonString(SubmitMoveRequestSchema, `{"${this.game}":${json}}`);
      try {
        await this.rooms.submitMove({ room: room.id, round: room.round, move });
      } catch (error) {
        const failure = failureOf(error);
        if (isStale(failure) || TOO_LATE.includes(failure.reason)) return;
        throw new Failure(
          failure.reason,
          `${t("tools.code.the_server_refused_your", { move: json })} ${failure.message}`,
        );
      }
    }
  }
}

function ignoring(reasons: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!reasons.includes(failureOf(error).reason)) throw error;
  };
}
