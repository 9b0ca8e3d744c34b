// A set on the board, for a class that has no devices: one puzzle at a time, with a clock.
import { useState } from "preact/hooks";
import { timeLeftMs, type Deadline } from "../../api/deadline";
import { browserStorage } from "../../ui/storage";
import { Clock } from "../../shared/rooms/clock";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { duration } from "../../ui/words";
import { BoardFrame } from "../parts/board_frame";
import type { OpenSet } from "./open_set";

const SECONDS = [30, 60, 120, 300];
const USUAL_SECONDS = 120;

function stoppedAt(seconds: number): Deadline {
  return { leftMs: seconds * 1000, totalMs: seconds * 1000, seenAt: 0, paused: true, step: "" };
}

export function SetOnBoard({ config, puzzles, parts }: OpenSet) {
  const [number, setNumber] = useState(1);
  const [solved, setSolved] = useState(false);
  const [deadline, setDeadline] = useState(stoppedAt(browserStorage.read<number>("board") ?? USUAL_SECONDS));
  const seconds = deadline.totalMs / 1000;
  const puzzle = puzzles[number - 1];
  const setPaused = (paused: boolean) =>
    setDeadline({ ...deadline, leftMs: timeLeftMs(deadline, Date.now()), seenAt: Date.now(), paused });
  const show = (next: number) => {
    setNumber(next);
    setSolved(false);
    setDeadline(stoppedAt(seconds));
  };
  const buttons = (
    <>
      <select
        class="input board-time"
        aria-label={t("teach.sets.time")}
        value={seconds}
        onChange={({ currentTarget: { value } }) => {
          browserStorage.write("board", Number(value));
          setDeadline(stoppedAt(Number(value)));
        }}
      >
        {SECONDS.map((value) => (
          <option key={value} value={value}>
            {value < 60 ? duration(value) : t("teach.sets.minutes_min", { minutes: value / 60 })}
          </option>
        ))}
      </select>
      <Button size="small" variant="primary" disabled={solved} onClick={() => setPaused(!deadline.paused)}>
        {deadline.paused ? t("teach.sets.start_the_clock") : t("teach.sets.stop_the_clock")}
      </Button>
      <Button
        size="small"
        onClick={() => {
          setPaused(true);
          setSolved(!solved);
        }}
      >
        {solved ? t("teach.sets.hide_solutions") : t("teach.sets.show_solutions")}
      </Button>
    </>
  );
  return (
    <BoardFrame {...{ config, number, buttons }} count={puzzles.length} onNumber={show}>
      {!solved && <Clock deadline={deadline} />}
      <div class="screen-column screen-panel grow">
        {puzzle && <parts.OnBoard key={number} {...{ puzzle, config, solved }} />}
      </div>
    </BoardFrame>
  );
}
