// The time left, as a bar that drains and a number. It is sized in em.
import { useEffect, useState } from "preact/hooks";
import { timeLeftMs, type Deadline } from "../../api/deadline";
import { playSound } from "../../games/parts/sound";
import { t } from "../../ui/messages";
import "./clock.css";

const REFRESH_MS = 200;
const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

function formatSeconds(seconds: number): string {
  if (seconds < 60) return String(seconds);
  if (seconds >= 6000) return t("shared.rooms.hours_h", { hours: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A `calm` clock never turns red or ticks. It suits waits in which nobody has to act. */
export function Clock({ deadline, calm }: { deadline: Deadline | undefined; calm?: boolean }) {
  return deadline ? <RunningClock deadline={deadline} calm={calm} /> : null;
}

function RunningClock({ deadline, calm }: { deadline: Deadline; calm?: boolean }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const leftMs = timeLeftMs(deadline, now);
  const seconds = Math.ceil(leftMs / 1000);
  const urgent = !calm && !deadline.paused && seconds <= URGENT_SECONDS;
  useEffect(() => {
    if (urgent && seconds > 0 && seconds <= TICKING_SECONDS) playSound("tick");
  }, [seconds]);
  return (
    <div class={urgent ? "clock urgent" : "clock"}>
      <div class="clock-track" dir="ltr">
        <div
          class="clock-fill"
          style={{ transform: `translateX(${100 * (leftMs / deadline.totalMs - 1)}%)` }}
        />
      </div>
      <span
        class="clock-time"
        role="timer"
        aria-label={t("shared.rooms.seconds_seconds_left", {
          seconds,
        })}
      >
        {formatSeconds(seconds)}
      </span>
      <span class="visually-hidden" aria-live="polite">
        {urgent && t("shared.rooms.time_is_nearly_up")}
      </span>
    </div>
  );
}
