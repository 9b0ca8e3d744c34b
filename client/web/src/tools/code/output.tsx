// What a program has printed and plotted, its progress, and the line that it is waiting for.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { t } from "../../ui/messages";
import { Waiting } from "../../ui/notice";
import { sharedAxes } from "../lab/bins";
import { Histogram } from "../lab/histogram";
import type { Plotted } from "./python/messages";
import type { RunState } from "./run_state";

const WAITS = {
  starting: t("tools.code.starting_python"),
  running: t("tools.code.running"),
  playing: t("tools.code.your_bot_is_playing"),
};

function InputForm({ run }: { run: RunState }) {
  const [line, setLine] = useState("");
  return (
    <form
      class="code-join"
      onSubmit={(event) => {
        event.preventDefault();
        void run.answer(line);
      }}
    >
      <TextField
        label={t("tools.code.your_input")}
        dir="auto"
        value={line}
        onValue={setLine}
        autoFocus
        autocapitalize="none"
        spellcheck={false}
      />
      <Button type="submit">{t("tools.code.send")}</Button>
    </form>
  );
}

function Plot({ results }: { results: Plotted[] }) {
  const axes = sharedAxes(results);
  return (
    <section class="card stack">
      <h3 class="eyebrow">{t("tools.code.attempts")}</h3>
      {results.map((result, index) => (
        <Histogram key={index} title={result.strategy} result={result} axes={axes} />
      ))}
    </section>
  );
}

function Activity({ run }: { run: RunState }) {
  const [phase, progress] = [run.phase.value, run.progress.value];
  if (phase === "idle") return null;
  if (phase === "input") return <InputForm run={run} />;
  if (!progress) return <Waiting>{WAITS[phase]}</Waiting>;
  return (
    <label class="stack tight numeric">
      {t("tools.code.label_done_of_locks", {
        label: progress.label,
        done: progress.done,
        total: progress.total,
      })}
      <progress value={progress.done} max={progress.total} />
    </label>
  );
}

export function Output({ run }: { run: RunState }) {
  const pieces = run.pieces.value;
  const log = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [pieces]);
  return (
    <>
      <h2 class="visually-hidden">{t("tools.code.output")}</h2>
      <pre ref={log} class="code-output" role="log" aria-label={t("tools.code.output")} tabIndex={0}>
        {pieces.map((piece) => "text" in piece && <span class={piece.style}>{piece.text}</span>)}
      </pre>
      <Activity run={run} />
    </>
  );
}

export function Plots({ run }: { run: RunState }) {
  const plots = run.pieces.value.flatMap((piece) => ("plot" in piece ? [piece.plot] : []));
  return (
    <>
      {plots.map((results, index) => (
        <Plot key={index} results={results} />
      ))}
    </>
  );
}
