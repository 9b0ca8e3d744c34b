// One row of a list: whether it is used, the name that it gives, and any question about it.
import { useState } from "preact/hooks";
import { refused } from "../../api/failure";
import {
  NameRow_Outcome as Outcome,
  type NameChoices,
  type NameRow,
} from "../../generated/parlour/v1/group_service_pb";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";

export type EditChoices = (change: (next: NameChoices) => void) => void;

export function isTicked({ outcome }: NameRow): boolean {
  return outcome === Outcome.NEW || outcome === Outcome.NAMESAKE;
}

export function PreviewRow({ row, onEdit }: { row: NameRow; onEdit: EditChoices }) {
  // Each of these is shown until the server's next answer about the row.
  const [typed, setTyped] = useState<{ text: string; during?: NameRow }>();
  const [toggled, setToggled] = useState<{ ticked: boolean; during: NameRow }>();
  const ticked = toggled?.during === row ? toggled.ticked : isTicked(row);
  const cells = row.cells.filter(Boolean).join(" | ");
  const skip = () => onEdit((next) => next.skipRows.push(row.row));
  // Without a name, the row gives the one that is read from it.
  const use = (name?: string) =>
    onEdit((next) => {
      next.skipRows = next.skipRows.filter((skipped) => skipped !== row.row);
      if (name !== undefined) next.rowNames[row.row] = name;
    });
  const tick = () => {
    if (row.outcome === Outcome.MEMBER) use(row.freeName);
    else use(row.doubt || !row.name ? row.name || cells : undefined);
  };

  return (
    <li class={ticked ? "" : "left-out"}>
      <input
        type="checkbox"
        aria-label={t("teach.groups.use_row_row", { row: row.row })}
        checked={ticked}
        onChange={() => {
          setToggled({ ticked: !ticked, during: row });
          if (ticked) skip();
          else tick();
        }}
      />
      <input
        class="input"
        aria-label={t("teach.groups.name_of_row_row", { row: row.row })}
        dir="auto"
        autocomplete="off"
        value={typed && (typed.during ?? row) === row ? typed.text : row.name}
        onInput={(event) => {
          setTyped({ text: event.currentTarget.value });
          use(event.currentTarget.value);
        }}
        onBlur={() => setTyped(typed && { during: row, ...typed })}
      />
      <small class="cells">
        {row.row}: <bdi>{cells}</bdi>
      </small>
      {row.doubt && <small class="doubt">{refused(row.doubt).message}</small>}
      {row.outcome === Outcome.MEMBER && <small>{t("teach.groups.a_member_has_this")}</small>}
      {row.outcome === Outcome.NAMESAKE && (
        <div class="row">
          <small class="doubt">{t("teach.groups.an_earlier_row_has")}</small>
          <Button size="small" onClick={() => use(row.name)}>
            {t("teach.groups.another_person")}
          </Button>
          <Button size="small" onClick={skip}>
            {t("teach.groups.the_same_person")}
          </Button>
        </div>
      )}
    </li>
  );
}
