// Offers a group's mark sheet in a dialog that is about to take marks out of it.
import { MarkSheetButton } from "../../shared/results/mark_sheet";
import { t } from "../../ui/messages";
import type { OpenGroup } from "./with_group";

export function SheetFirst({ group, login }: OpenGroup) {
  return (
    <div class="reminder notice row">
      <p class="grow">{t("teach.groups.download_the_marks_first")}</p>
      <MarkSheetButton
        token={login.token}
        whose={{ case: "group", value: group.id }}
        title={group.name}
        size="small"
      />
    </div>
  );
}
