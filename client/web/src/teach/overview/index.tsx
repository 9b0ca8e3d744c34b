// A teacher's one page, at /teach: what is due, her classes and her sets.
import { Bot, Play, Plus, Presentation } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import { gameOf } from "../../games/catalogue";
import { countOwnPuzzles } from "../../games/parts/own_puzzles";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import type { PuzzleSet } from "../../generated/parlour/v1/teaching_service_pb";
import { KeyReminder } from "../../players/key_reminder";
import { OrganiserSignIn } from "../../players/organiser_sign_in";
import { WithLogin } from "../../players/with_login";
import { Assignments, YourHomework } from "../../shared/homework/lists";
import { Button } from "../../ui/button";
import { CardList } from "../../ui/card_list";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { ContestDialog } from "../parts/assign_dialog";
import { LessonDialog } from "../parts/lesson_dialog";
import { useRunGroups } from "../parts/run_groups";
import { NewSetDialog } from "./new_set";

const sizeOf = ({ config }: PuzzleSet) => (config ? countOwnPuzzles(config) : 0);

function SetRow({ set, login }: { set: PuzzleSet; login: Login }) {
  const { id, config, owner } = set;
  const notes = [
    gameOf(config).title,
    t("teach.overview.puzzles", { count: sizeOf(set) }),
    owner?.id !== login.id && t("teach.overview.by_name", { name: owner?.name }),
  ];
  return (
    <li class="group-entry row">
      <span class="grow">
        <a href={`/sets/${id}`}>
          <b>
            <bdi>{config?.title}</bdi>
          </b>
        </a>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {sizeOf(set) > 0 && (
        <a
          class="button small"
          href={`/sets/${id}/board`}
          aria-label={t("teach.overview.board_for_title", { title: config?.title })}
        >
          <Presentation /> {t("teach.overview.board")}
        </a>
      )}
    </li>
  );
}

function ClassRow({ group, onLesson }: { group: Group; onLesson: () => void }) {
  return (
    <li class="group-entry row">
      <a class="grow" href={`/groups/${group.id}`}>
        <b>
          <bdi>{group.name}</bdi>
        </b>
      </a>
      <a
        class="button small"
        href={`/groups/${group.id}/term`}
        aria-label={t("teach.overview.the_term_in_group", { group: group.name })}
      >
        {t("teach.overview.the_term")}
      </a>
      <Button
        variant="primary"
        size="small"
        aria-label={t("teach.overview.start_a_lesson_with", { group: group.name })}
        onClick={onLesson}
      >
        <Play /> {t("teach.overview.start_a_lesson")}
      </Button>
    </li>
  );
}

function Overview({ login }: { login: Login }) {
  const groups = useRunGroups(login);
  const { value, failure } = useLoad(() => teaching(login.token).listSets({}), []);
  const [dialog, setDialog] = useState<"set" | "contest" | Group>();
  const close = () => setDialog(undefined);
  if (!value || !groups)
    return failure ? <ErrorNotice failure={failure} /> : <Waiting>{t("teach.overview.loading")}</Waiting>;
  return (
    <>
      <KeyReminder />
      <CardList title={t("teach.overview.classes")}>
        {groups.map((group) => (
          <ClassRow key={group.id} group={group} onLesson={() => setDialog(group)} />
        ))}
      </CardList>
      <Assignments title={t("teach.overview.due")} login={login} groups={groups} />
      <CardList title={t("teach.overview.sets")}>
        {value.sets.map((set) => (
          <SetRow key={set.id} set={set} login={login} />
        ))}
      </CardList>
      <div class="button-grid">
        <Button variant={value.sets.length === 0 ? "primary" : "secondary"} onClick={() => setDialog("set")}>
          <Plus /> {t("teach.overview.new_set")}
        </Button>
        <a class="button" href="/groups">
          <Plus /> {t("teach.overview.new_class")}
        </a>
        {groups.length > 0 && (
          <Button onClick={() => setDialog("contest")}>
            <Bot /> {t("teach.overview.contest_of_programs")}
          </Button>
        )}
      </div>
      {dialog === "set" && <NewSetDialog login={login} onClose={close} />}
      {dialog === "contest" && <ContestDialog login={login} groups={groups} onClose={close} />}
      {typeof dialog === "object" && (
        <LessonDialog
          title={t("teach.overview.a_lesson_with_group", { group: dialog.name })}
          choices={[
            { label: t("teach.overview.fresh_puzzles"), group: dialog },
            ...value.sets
              .filter(sizeOf)
              .map((set) => ({ label: set.config?.title ?? "", group: dialog, set })),
          ]}
          {...{ login, groups }}
          onClose={close}
        />
      )}
    </>
  );
}

export function TeachPage() {
  return (
    <Page title={t("teach.overview.teach")} lead={t("teach.overview.keep_sets_of_puzzles")}>
      <WithLogin otherwise={<OrganiserSignIn newcomer={t("teach.overview.i_am_a_new")} />}>
        {(login) =>
          login.kind === "member" ? (
            <>
              <p class="notice">{t("teach.overview.this_page_is_for")}</p>
              <YourHomework login={login} />
            </>
          ) : (
            <Overview login={login} />
          )
        }
      </WithLogin>
    </Page>
  );
}
