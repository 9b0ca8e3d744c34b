// What a game gives to the pages. Each game has one folder, and the catalogue lists them.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ComponentType } from "preact";
import type { FinishedRound } from "../api/history";
import type { Puzzles } from "../api/puzzles";
import type { Move } from "../api/room_session";
import type { CountdownPuzzle } from "../generated/parlour/v1/countdown_pb";
import type { Event } from "../generated/parlour/v1/event_pb";
import type { Combination } from "../generated/parlour/v1/lock_pb";
import type { Mark } from "../generated/parlour/v1/rating_service_pb";
import type { Game, Room, RoomConfig, RoomConfigSchema } from "../generated/parlour/v1/room_pb";
import type { SubmitMoveResponse } from "../generated/parlour/v1/room_service_pb";
import type { SetPuzzle } from "../generated/parlour/v1/teaching_service_pb";
import type { Tone } from "../ui/tone";

export type GameName = NonNullable<RoomConfig["game"]["case"]>;

/** Labels one field of a config. Its type comes from the proto, and its default and limits from the server. */
export interface Option {
  /** The field's name in the proto, such as "attempt_limit". */
  field: string;
  label: string;
  help?: string;
  /** What an empty number field means, for an option that has no default. */
  unset?: string;
  /** The values to offer for an enum, or for a number that has only a few. */
  choices?: { value: number | undefined; label: string }[];
  /** Shown under "More options". */
  advanced?: boolean;
}

export type SoloValue = number | boolean | undefined;

export interface SoloOption {
  field: string;
  label: string;
  choices: { value: SoloValue; label: string }[];
  /** Whether it is offered, given the choices above it by their fields. */
  when?: (chosen: Record<string, SoloValue>, clocks: boolean) => boolean;
}

/** How a game is played alone, in training and as a daily puzzle. */
export interface Solo {
  /** Training's options before the player's choices. It must set `game`. */
  config: MessageInitShape<typeof RoomConfigSchema>;
  /** The game's fields that the player chooses. The first choice is the usual one. */
  options: SoloOption[];
  /** A kind of puzzle in GetProgress, such as "2 large, hard". */
  describeKind(kind: RoomConfig): string;
  /** GetProgress's `missed` counts this game's puzzles. */
  repeatsMisses?: boolean;
  /** GetProgress's attempts beside the best strategy's are from this game. */
  hasBestStrategy?: boolean;
}

export interface ExtraOptionsProps {
  config: RoomConfig;
  /** `edit` changes a copy of the config. */
  onEdit: (edit: (config: RoomConfig) => void) => void;
}

export interface StageProps {
  room: Room;
  /** The viewer's player id. */
  me: string;
  /** The room's history, oldest first. */
  events: readonly Event[];
  /** Resolves once the view shows the move. Rejects with a Failure, which the stage shows. */
  move: (move: Move) => Promise<SubmitMoveResponse>;
}

export interface RevealProps extends Pick<FinishedRound, "result" | "config" | "events"> {
  /** The viewer's player id. Absent on a projector. */
  me?: string;
  /** For a projector: only the best few results, and nothing to press. */
  brief?: boolean;
}

export interface Status {
  /** What to do or whom the game awaits, such as "Ada is setting the lock". */
  text: string;
  /** The viewer has something to do. */
  active: boolean;
}

export interface Progress {
  /** A few words, such as "3 tries". */
  text: string;
  state: "working" | "done" | "out" | "idle";
}

export interface Audit {
  verdict: "fair" | "unfair" | "unchecked";
  text: string;
}

/** What only the forms need, so that a first visit does not fetch it. */
export interface GameSettings {
  /** The wording of the server's presets, by their names. */
  presets: Record<string, { title: string; description: string }>;
  options: Option[];
  /** Controls for options that a plain field cannot hold. */
  ExtraOptions?: ComponentType<ExtraOptionsProps>;
  /** Absent if the game has no training and no daily puzzle. */
  solo?: Solo;
  /** Easiest first. */
  levels?: { value: number; label: string }[];
  /** The game's fields that a set decides, by their names in the proto. */
  decidedBySet?: string[];
}

/** How a player is getting on, as a host without a seat sees it. */
export interface Effort {
  /** Higher for a player who is more stuck, and 0 for one who has succeeded. */
  need: number;
  /** Replaces the text of their progress. */
  text?: string;
  working?: string;
}

/** What only a lesson needs, so that a first visit does not fetch it. */
export interface GameLesson {
  effortOf(room: Room, playerId: string): Effort;
  /** A finished round, for a class to go through on the projector. It is sized in em. */
  Discussion: ComponentType<RevealProps>;
}

export type OwnPuzzle = CountdownPuzzle | Combination;

export interface SetPuzzleProps {
  puzzle: SetPuzzle;
  config: RoomConfig;
}

/** How a list of the game's puzzles is typed. */
export interface PuzzleFormat {
  example: string;
  help: string;
}

/** What only sets and homework need, so that a first visit does not fetch it. */
export interface GameSets {
  /** What a new set asks for, besides its name. */
  options: SoloOption[];
  format: PuzzleFormat;
  deal(puzzles: Puzzles, config: RoomConfig, level: number, count: number): Promise<OwnPuzzle[]>;
  /** A mark's `puzzle` and `answer` in the page's language. Absent if they hold no words. */
  wordMark?(mark: Mark): Pick<Mark, "puzzle" | "answer">;
  /** A few words on how hard it is. */
  hardness(props: SetPuzzleProps): string;
  /** Its solutions, in a line or two. */
  Solutions: ComponentType<SetPuzzleProps>;
  /** For a class that has no devices. It is sized in em, and shows the solutions once it is `solved`. */
  OnBoard: ComponentType<SetPuzzleProps & { solved: boolean }>;
  /** What the top of a worksheet says. */
  instructions(config: RoomConfig): string;
  /** Its part of a worksheet, without the space for working. */
  OnPaper: ComponentType<SetPuzzleProps>;
}

export interface GameUi {
  name: GameName;
  game: Game;
  title: string;
  tagline: string;
  tone: Tone;
  /** A decorative square SVG that fills its box, drawn in `currentColor`. */
  Icon: ComponentType;
  /** What a hint gives and what it costs. Absent if the game has no hints. */
  hint?: string;
  /** Attempts can run out, so a handicap may give more. */
  limitsAttempts?: boolean;
  /** Whether a seat can have its own level under these options. */
  hasSeatLevels?(config: RoomConfig): boolean;
  /** What SetAlerts would tell a player, as a sentence. Absent if the game sends no alerts. */
  alerts?: string;
  /** A few short phrases, such as "4 digits". The config is a view's, with the defaults filled in. */
  summary(config: RoomConfig): string[];
  /** One worked example, which teaches a first game. It is sized in em. The config may lack its defaults. */
  Example: ComponentType<{ config: RoomConfig }>;
  /** How to play under these options, in a few sentences. */
  rules(config: RoomConfig): string[];
  /** The status line during a round. Without `me` it speaks to the whole room. */
  status(room: Room, me?: string): Status;
  /** What everyone may know of a player in this round. Undefined if they are not in it. */
  progress(room: Room, playerId: string): Progress | undefined;
  /**
   * A round, for someone with a seat or a host without one. It is mounted afresh for each round, and
   * its controls are disabled during a pause. The page draws the status, the clock and the players.
   */
  Stage: ComponentType<StageProps>;
  /** A round, for a projector or spectator. It is sized in em, so that a projector can enlarge it. */
  PublicStage: ComponentType<{ room: Room }>;
  /** What was hidden in a round and how each player did, sized in em. The page draws the audit. */
  Reveal: ComponentType<RevealProps>;
  /** Checks the reveal against the round's events. Undefined if there is nothing to check. */
  audit(round: RevealProps): Audit | undefined;
}
