// One set: the ways to use it, its puzzles, and the ways to look after it.
import { NotebookPen, Play, Plus, Presentation, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { teaching } from "../../api/teaching";
import { gameOf } from "../../games/catalogue";
import { KeyReminder, openAsOrganiser } from "../../players/key_reminder";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { RenameDialog } from "../../ui/dialogs/rename_dialog";
import { t } from "../../ui/messages";
import { navigate } from "../../ui/navigation";
import { Page } from "../../ui/page";
import { asFileName, saveFile } from "../../ui/save_file";
import { HomeworkDialog } from "../parts/assign_dialog";
import { LessonDialog } from "../parts/lesson_dialog";
import { useRunGroups } from "../parts/run_groups";
import { AddDialog } from "./add_dialog";
import type { OpenSet } from "./open_set";
import { PuzzleList } from "./puzzle_list";

function Uses({ set, login }: OpenSet) {
  const groups = useRunGroups(login);
  const [dialog, setDialog] = useState<"lesson" | "homework">();
  const shared = { login, groups: groups ?? [], onClose: () => setDialog(undefined) };
  return (
    <>
      <div class="group-actions row">
        <Button variant="primary" disabled={!groups?.length} onClick={() => setDialog("lesson")}>
          <Play /> {t("Start a lesson")}
        </Button>
        <Button disabled={!groups?.length} onClick={() => setDialog("homework")}>
          <NotebookPen /> {t("Homework")}
        </Button>
        <a class="button" href={`/sets/${set.id}/board`}>
          <Presentation /> {t("Board")}
        </a>
        <a class="button" href={`/sets/${set.id}/print`}>
          <Printer /> {t("Print")}
        </a>
      </div>
      {groups?.length === 0 && (
        <small>
          {t("Lessons and homework need a class.")} <a href="/groups">{t("Make one.")}</a>
        </small>
      )}
      {dialog === "lesson" && (
        <LessonDialog
          {...shared}
          title={t("Which class?")}
          choices={shared.groups.map((group) => ({ label: group.name, group, set }))}
        />
      )}
      {dialog === "homework" && <HomeworkDialog {...shared} set={set} />}
    </>
  );
}

/** The name is edited and saved, so it must not keep the marks with which t() isolates the title. */
function copyName(title: string): string {
  return t("{title} (copy)", { title }).replace(/[\u2068\u2069]/g, "");
}

function Upkeep({ set, config, puzzles, login, edit }: OpenSet) {
  const [dialog, setDialog] = useState<"rename" | "copy" | "delete">();
  const close = () => setDialog(undefined);
  const service = teaching(login.token);
  const exportList = () =>
    saveFile(new Blob(puzzles.map(({ text }) => `${text}\r\n`)), asFileName(config.title, "txt"));
  async function copy(title: string) {
    const { puzzleSet, key } = await service.createSet({ config: { ...config, title } });
    openAsOrganiser(`/sets/${puzzleSet?.id}`, login, key);
  }
  return (
    <div class="button-grid">
      <Button onClick={() => setDialog("rename")}>{t("Rename")}</Button>
      <Button onClick={() => setDialog("copy")}>{t("Make a copy")}</Button>
      <Button disabled={puzzles.length === 0} onClick={exportList}>
        {t("Export")}
      </Button>
      {set.owner?.id === login.id && (
        <Button variant="danger" onClick={() => setDialog("delete")}>
          {t("Delete set")}
        </Button>
      )}
      {dialog === "rename" && (
        <RenameDialog
          title={t("Rename the set")}
          name={config.title}
          onRename={(title) => edit((changed) => (changed.title = title))}
          onClose={close}
        />
      )}
      {dialog === "copy" && (
        <RenameDialog
          title={t("Make a copy")}
          name={copyName(config.title)}
          onRename={copy}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("Delete {title}?", { title: config.title })}
          text={t("It cannot be restored. Homework that was set from it stays, with its marks.")}
          action={t("Delete")}
          onConfirm={() =>
            service.deleteSet({ puzzleSet: set.id }).then(() => navigate("/teach", { replace: true }))
          }
          onClose={close}
        />
      )}
    </div>
  );
}

export function SetPage(open: OpenSet) {
  const { config, puzzles } = open;
  const game = gameOf(config);
  const [adding, setAdding] = useState(false);
  const empty = puzzles.length === 0;
  return (
    <Page
      title={config.title}
      lead={`${game.title} · ${t("{count, plural, one {# puzzle} other {# puzzles}}. This page shows the answers, so keep it off the projector.", { count: puzzles.length })}`}
      tone={game.tone}
    >
      <KeyReminder />
      {!empty && <Uses {...open} />}
      {!empty && <PuzzleList {...open} />}
      <Button variant={empty ? "primary" : "secondary"} onClick={() => setAdding(true)}>
        <Plus /> {t("Add puzzles")}
      </Button>
      <Upkeep {...open} />
      <a class="button quiet" href="/teach">
        {t("All your classes and sets")}
      </a>
      {adding && <AddDialog {...open} onClose={() => setAdding(false)} />}
    </Page>
  );
}
