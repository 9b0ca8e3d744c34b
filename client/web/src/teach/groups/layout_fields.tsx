// Picks the columns of a list that make a name, and the row at which the names begin.
import type { NameChoices, NameRow } from "../../generated/parlour/v1/group_service_pb";
import { Select } from "../../shared/options/option_field";
import { isolated, t } from "../../ui/messages";
import type { EditChoices } from "./preview_row";

interface LayoutFieldsProps {
  rows: NameRow[];
  layout: NameChoices;
  onEdit: EditChoices;
}

export function LayoutFields({ rows, layout, onEdit }: LayoutFieldsProps) {
  const start = Math.max(
    rows.findIndex(({ row }) => row >= layout.firstRow),
    0,
  );
  // The header, if there is one, and the first row under it show what each column holds.
  const samples = rows.slice(Math.max(start - 1, 0), start + 1);
  const columns = Array.from({ length: Math.max(...rows.map(({ cells }) => cells.length)) }, (_, at) => ({
    value: at + 1,
    label: `${at + 1}: ${samples
      .flatMap(({ cells }) => cells[at] || [])
      .map(isolated)
      .join(", ")}`,
  }));
  const [first = 1, second = 0] = layout.columns;
  // Picking the other field's column swaps the two.
  const setColumns = (...picked: number[]) =>
    onEdit((next) => {
      next.columns = picked.filter(Boolean);
      // They were made from the other columns.
      next.rowNames = {};
    });
  return (
    <div class="layout-fields">
      {columns.length > 1 && (
        <>
          <Select
            label={t("teach.groups.first_or_whole_name")}
            value={first}
            choices={columns}
            onValue={(column = 0) => setColumns(column, column === second ? first : second)}
          />
          <Select
            label={t("teach.groups.surname")}
            value={second}
            choices={[{ value: 0, label: t("teach.groups.no_column_of_its") }, ...columns]}
            onValue={(column = 0) => setColumns(column === first ? second : first, column)}
          />
        </>
      )}
      <Select
        label={t("teach.groups.first_row")}
        value={rows[start]?.row ?? 1}
        choices={rows
          .slice(0, 50)
          .map(({ row, cells }) => ({ value: row, label: `${row}: ${isolated(cells.join(" "))}` }))}
        onValue={(row = 1) => onEdit((next) => (next.firstRow = row))}
      />
    </div>
  );
}
