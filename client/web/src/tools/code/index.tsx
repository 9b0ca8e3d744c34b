// Python in the browser: an editor, the exercises' starters, and what the program shows.
import { Play, Square } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { PlayingAs } from "../../players/playing_as";
import { WhoAreYou, WithLogin } from "../../players/with_login";
import { Button } from "../../ui/button";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { saveFile } from "../../ui/save_file";
import { listsFor } from "../trick/lists";
import { BotPanel } from "./bot_panel";
import "./code.css";
import { Editor } from "./editor";
import { FileBar } from "./file_bar";
import { Files } from "./files";
import { Output, Plots } from "./output";
import { RunState } from "./run_state";

function MagicLists() {
  return (
    <div class="row">
      <small>{t("tools.code.these_files_are_beside")}</small>
      {listsFor({ max: 31, lies: 0 }).map((numbers, index) => {
        const name = `magicList${index + 1}.txt`;
        return (
          <Button
            key={name}
            size="small"
            variant="quiet"
            onClick={() => saveFile(new Blob([`${numbers.join("\n")}\n`]), name)}
          >
            {name}
          </Button>
        );
      })}
    </div>
  );
}

/** Saves when the tab is put aside, and fetches the files again when it comes back. */
function useSaving(files: Files): void {
  useEffect(() => {
    const sync = () => void (document.hidden ? files.save() : files.load().catch(() => undefined));
    const warn = (event: Event) => Object.keys(files.unsaved.value).length > 0 && event.preventDefault();
    document.addEventListener("visibilitychange", sync);
    addEventListener("focus", sync);
    addEventListener("beforeunload", warn);
    return () => {
      document.removeEventListener("visibilitychange", sync);
      removeEventListener("focus", sync);
      removeEventListener("beforeunload", warn);
      void files.save();
    };
  }, [files]);
}

function chosenFile(files: Files): string {
  const asked = route.value.searchParams;
  const name = asked.get("file") ?? "";
  if (Object.keys(files.all).includes(name)) return name;
  return asked.has("contest") ? "lock_bot.py" : "locks.py";
}

function chooseFile(name: string): void {
  const address = new URL(route.value);
  address.searchParams.set("file", name);
  navigate(address.href, { replace: true });
}

function Workspace({ files, login }: { files: Files; login: Login }) {
  const [run] = useState(() => new RunState());
  const name = chosenFile(files);
  const text = files.all[name] ?? "";
  const [phase, bot] = [run.phase.value, run.bot.value];
  const start = () => void run.run(name, files.all[name] ?? "");
  function edit(changed: string) {
    files.write(name, changed);
    // The bot that Python holds is no longer the one on the page.
    if (phase === "idle") run.bot.value = undefined;
  }
  useSaving(files);
  useEffect(() => () => run.close(), []);
  useLayoutEffect(() => () => run.reset(), [name]);
  return (
    <div class="code-columns">
      <div class="stack tight">
        <FileBar files={files} name={name} onName={chooseFile} />
        <Editor key={name} text={text} onText={edit} onRun={start} />
        <div class="row spread">
          <small>{t("tools.code.ctrl_enter_runs_it")}</small>
          <small role="status">
            {Object.keys(files.unsaved.value).length > 0
              ? t("tools.code.not_saved_yet")
              : t("tools.code.saved")}
          </small>
        </div>
        <ErrorNotice failure={files.failure.value} />
        {text.includes("magicList") && <MagicLists />}
      </div>
      <div class="stack tight">
        <div class="row">
          <Button variant="primary" class="grow" busy={phase !== "idle" && phase !== "input"} onClick={start}>
            <Play /> {t("tools.code.run")}
          </Button>
          <Button disabled={phase === "idle"} onClick={() => run.stop()}>
            <Square /> {t("tools.code.stop")}
          </Button>
        </div>
        <Output run={run} />
        {bot && phase === "idle" && <BotPanel run={run} game={bot} login={login} />}
        <Plots run={run} />
      </div>
    </div>
  );
}

function OwnFiles({ login }: { login: Login }) {
  const files = useMemo(() => new Files(login), []);
  const { value: loaded, failure } = useLoad(() => files.load().then(() => true), []);
  return (
    <>
      <ErrorNotice failure={failure} />
      {loaded ? (
        <Workspace files={files} login={login} />
      ) : (
        !failure && <Waiting>{t("tools.code.loading")}</Waiting>
      )}
      <PlayingAs login={login} />
      <a href="/docs/python" target="_blank">
        {t("tools.code.the_exercises_and_how")}
      </a>
    </>
  );
}

export function CodePage() {
  return (
    <Page title={t("tools.code.python")} width="wide">
      <WithLogin otherwise={<WhoAreYou why={t("tools.code.your_code_is_saved")} />}>
        {(login) => <OwnFiles login={login} />}
      </WithLogin>
    </Page>
  );
}
