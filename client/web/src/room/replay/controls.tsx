// The buttons and the slider that move through a replay.
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Event } from "../../generated/parlour/v1/event_pb";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { landmarks } from "./position";

const STEP_MS = 1000;
const RESULT_MS = 4000;

interface ControlsProps {
  events: Event[];
  step: number;
  onStep: (step: number) => void;
}

export function Controls({ events, step, onStep }: ControlsProps) {
  const last = events.length - 1;
  const stops = landmarks(events);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const wait = events[step]?.kind.case === "roundEnded" ? RESULT_MS : STEP_MS;
    const timer = setTimeout(() => onStep(step + 1), wait);
    return () => clearTimeout(timer);
  }, [playing, step]);

  const togglePlaying = () => {
    if (step === last) onStep(0);
    setPlaying(!playing);
  };
  const goTo = (target: number) => {
    setPlaying(false);
    onStep(Math.max(0, Math.min(last, target)));
  };
  const jump = (label: string, target: number, icon: ComponentChildren) => (
    <Button size="icon" aria-label={label} title={label} onClick={() => goTo(target)}>
      {icon}
    </Button>
  );
  return (
    <div class="replay-controls card" dir="ltr">
      <input
        type="range"
        aria-label={t("room.replay.step")}
        aria-valuetext={t("room.replay.step_of_total", { step: step + 1, total: events.length })}
        max={last}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="row centre nowrap">
        {jump(t("room.replay.previous_result"), stops.filter((stop) => stop < step).pop() ?? 0, <SkipBack />)}
        {jump(t("room.replay.previous_step"), step - 1, <ChevronLeft />)}
        <Button
          variant="primary"
          size="icon"
          aria-label={playing ? t("room.replay.pause") : t("room.replay.play")}
          onClick={togglePlaying}
        >
          {playing ? <Pause /> : <Play />}
        </Button>
        {jump(t("room.replay.next_step"), step + 1, <ChevronRight />)}
        {jump(t("room.replay.next_result"), stops.find((stop) => stop > step) ?? last, <SkipForward />)}
      </div>
    </div>
  );
}
