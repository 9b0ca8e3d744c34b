// Steps through a finished match, at /replay/ROOM/MATCH.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { gameOf } from "../../games/catalogue";
import { Avatar } from "../../players/avatar";
import { WhoAreYou, WithLogin } from "../../players/with_login";
import { formatTime } from "../../shared/results/format";
import { RoundSummary } from "../../shared/results/round_summary";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { Controls } from "./controls";
import { narrate } from "./narration";
import { positionAt } from "./position";
import { loadRecording, type Recording } from "./recording";
import "./replay.css";

const EARLIER_STEPS_SHOWN = 8;

interface LoaderProps {
  login: Login;
  roomId: string;
  match: number;
}

export function ReplayPage({ path: [roomId = "", match] }: { path: string[] }) {
  return (
    <Page title={t("room.replay.replay")}>
      <WithLogin otherwise={<WhoAreYou why={t("room.replay.replays_are_shown_only")} />}>
        {(login) => <Loader login={login} roomId={roomId} match={Number(match)} />}
      </WithLogin>
    </Page>
  );
}

function Loader({ login, roomId, match }: LoaderProps) {
  const { value, failure } = useLoad(() => loadRecording(api(login.token), roomId, match), [roomId, match]);
  if (failure) return <ErrorNotice failure={failure} />;
  return value ? (
    <Replay recording={value} me={login.id} />
  ) : (
    <Waiting>{t("room.replay.loading_the_match")}</Waiting>
  );
}

function Replay({ recording, me }: { recording: Recording; me: string }) {
  const { config } = recording;
  const game = gameOf(config);
  const [step, setStep] = useState(0);
  const { title, events, result, totals } = positionAt(recording.events, step);
  const ending = recording.events.at(-1);
  const [latest, ...earlier] = events.slice(-1 - EARLIER_STEPS_SHOWN).reverse();
  return (
    <div class={`stack tone-${game.tone}`}>
      <p class="muted">
        <strong>{game.title}</strong> ·{" "}
        {[...game.summary(config), formatTime(recording.endedAtMs)].join(" · ")}
      </p>
      {recording.result.corrected && ending && <p class="notice">{narrate(ending)}</p>}
      <Controls events={recording.events} step={step} onStep={setStep} />
      <section class="card stack">
        <h2 class="eyebrow">{title}</h2>
        <p class="replay-latest" aria-live="polite">
          {latest && narrate(latest)}
        </p>
        {step === 0 && <p class="muted">{t("room.replay.press_play_or_go")}</p>}
        {result && <RoundSummary round={{ result, config, events, me }} />}
        {!result && earlier.length > 0 && (
          <ol class="replay-earlier" aria-label={t("room.replay.earlier_steps_latest_first")}>
            {earlier.map((event) => (
              <li key={String(event.revision)}>{narrate(event)}</li>
            ))}
          </ol>
        )}
      </section>
      <ol class="replay-totals" aria-label={t("room.replay.scores")}>
        {totals.map(({ player, points }) => (
          <li key={player.id} class="row nowrap">
            <Avatar player={player} />
            <span class="grow truncate">
              <bdi>{player.name}</bdi>
            </span>
            <strong class="numeric">{points}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}
