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
          <Play /> {t("teach.sets.start_a_lesson")}
        </Button>
        <Button disabled={!groups?.length} onClick={() => setDialog("homework")}>
          <NotebookPen /> {t("teach.sets.homework")}
        </Button>
        <a class="button" href={`/sets/${set.id}/board`}>
          <Presentation /> {t("teach.sets.board")}
        </a>
        <a class="button" href={`/sets/${set.id}/print`}>
          <Printer /> {t("teach.sets.print")}
        </a>
      </div>
      {groups?.length === 0 && (
        <small>
          {t("teach.sets.lessons_and_homework_need")} <a href="/groups">{t("teach.sets.make_one")}</a>
        </small>
      )}
      {dialog === "lesson" && (
        <LessonDialog
          {...shared}
          title={t("teach.sets.which_class")}
          choices={shared.groups.map((group) => ({ label: group.name, group, set }))}
        />
      )}
      {dialog === "homework" && <HomeworkDialog {...shared} set={set} />}
    </>
  );
}

/** The name is edited and saved, so it must not keep the marks with which t() isolates the title. */
function copyName(title: string): string {
  return t("teach.sets.title_copy", { title }).replace(/[\u2068\u2069]/g, "");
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
      <Button onClick={() => setDialog("rename")}>{t("teach.sets.rename")}</Button>
      <Button onClick={() => setDialog("copy")}>{t("teach.sets.make_a_copy")}</Button>
      <Button disabled={puzzles.length === 0} onClick={exportList}>
        {t("teach.sets.export")}
      </Button>
      {set.owner?.id === login.id && (
        <Button variant="danger" onClick={() => setDialog("delete")}>
          {t("teach.sets.delete_set")}
        </Button>
      )}
      {dialog === "rename" && (
        <RenameDialog
          title={t("teach.sets.rename_the_set")}
          name={config.title}
          onRename={(title) => edit((changed) => (changed.title = title))}
          onClose={close}
        />
      )}
      {dialog === "copy" && (
        <RenameDialog
          title={t("teach.sets.make_a_copy")}
          name={copyName(config.title)}
          onRename={copy}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("teach.sets.delete_title", { title: config.title })}
          text={t("teach.sets.it_cannot_be_restored")}
          action={t("teach.sets.delete")}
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
      lead={`${game.title} · ${t("teach.sets.puzzles_this_page_shows", { count: puzzles.length })}`}
      tone={game.tone}
    >
      <KeyReminder />
      {!empty && <Uses {...open} />}
      {!empty && <PuzzleList {...open} />}
      <Button variant={empty ? "primary" : "secondary"} onClick={() => setAdding(true)}>
        <Plus /> {t("teach.sets.add_puzzles")}
      </Button>
      <Upkeep {...open} />
      <a class="button quiet" href="/teach">
        {t("teach.sets.all_your_classes_and")}
      </a>
      {adding && <AddDialog {...open} onClose={() => setAdding(false)} />}
    </Page>
  );
}
