// Shows the rows of a list and the members that they would give, and takes the organiser's choices.
import { clone, create } from "@bufbuild/protobuf";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { failureOf, refused, type Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import {
  NameChoicesSchema,
  NameRow_Outcome as Outcome,
  type NameChoices,
  type PreviewNamesResponse,
} from "../../generated/parlour/v1/group_service_pb";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { LayoutFields } from "./layout_fields";
import { isTicked, PreviewRow } from "./preview_row";

/** Each preview sends the whole list, so one is not asked for at every key. */
const TYPING_PAUSE_MS = 200;

interface NamesPreviewProps {
  login: Login;
  names: Uint8Array;
  /** The id of the group to add to. */
  group?: string;
  /** The label of the button that agrees, for this many new members. */
  action: (count: number) => string;
  onAgree: (choices: NameChoices) => Promise<unknown>;
  onBack: () => void;
}

export function NamesPreview({ login, names, group, action, onAgree, onBack }: NamesPreviewProps) {
  const [choices, setChoices] = useState(create(NameChoicesSchema));
  // The last preview stays on the page while the next one loads.
  const [shown, setShown] = useState<{ of?: NameChoices; preview?: PreviewNamesResponse; failure?: Failure }>(
    {},
  );
  const agreeing = useAction();
  useEffect(() => {
    let wanted = true;
    const load = () =>
      api(login.token)
        .groups.previewNames({ names, group, choices })
        .then(
          (preview) => wanted && setShown({ of: choices, preview }),
          (error: unknown) => wanted && setShown(({ preview }) => ({ preview, failure: failureOf(error) })),
        );
    const timer = setTimeout(() => void load(), TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [choices]);

  const back = <Button onClick={onBack}>{t("teach.groups.back")}</Button>;
  const { preview, failure } = shown;
  if (!preview?.choices) {
    return (
      <>
        {failure ? (
          <ErrorNotice failure={failure} />
        ) : (
          <Waiting>{t("teach.groups.reading_the_list")}</Waiting>
        )}
        {back}
      </>
    );
  }

  const edited = (change: (next: NameChoices) => void) => {
    const next = clone(NameChoicesSchema, choices);
    if (next.columns.length === 0) next.columns = preview.choices?.columns ?? [];
    next.firstRow ||= preview.choices?.firstRow ?? 0;
    change(next);
    return next;
  };
  const edit = (change: (next: NameChoices) => void) => setChoices(edited(change));
  const having = (outcome: Outcome) => preview.rows.filter((row) => row.outcome === outcome);
  const inDoubt = having(Outcome.IN_DOUBT).map(({ row }) => row);
  const unanswered = having(Outcome.NAMESAKE).length;
  const known = having(Outcome.MEMBER).length;
  const added = preview.rows.filter(isTicked).length;
  const agree = () => onAgree(edited((next) => next.skipRows.push(...inDoubt)));

  return (
    <div class="stack">
      {preview.doubt && (
        <p class="notice">
          {refused(preview.doubt).message} {t("teach.groups.check_these_choices")}
        </p>
      )}
      <LayoutFields rows={preview.rows} layout={edited(() => {})} onEdit={edit} />
      <ul class="name-rows" aria-label={t("teach.groups.rows_of_the_list")}>
        {preview.rows.map((row) => (
          <PreviewRow key={row.row} row={row} onEdit={edit} />
        ))}
      </ul>
      <p role="status">
        {t("teach.groups.new_members", { count: added })}
        {known > 0 && ` ${t("teach.groups.count_already_in_the", { count: known })}`}
        {inDoubt.length > 0 && ` ${t("teach.groups.doubtful_rows_left_out", { count: inDoubt.length })}`}
        {unanswered > 0 && <b> {t("teach.groups.say_whether_each_repeated")}</b>}
      </p>
      <ErrorNotice failure={failure ?? agreeing.failure} />
      <div class="button-grid">
        {back}
        <Button
          variant="primary"
          disabled={added === 0 || unanswered > 0 || shown.of !== choices}
          busy={agreeing.busy}
          onClick={() => agreeing.busy || agreeing.run(agree)}
        >
          {action(added)}
        </Button>
      </div>
    </div>
  );
}
