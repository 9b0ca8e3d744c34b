// Offers the marks of all of a group's rounds, or of those since a date. `children` says whose they are.
import { useState } from "preact/hooks";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { GridButton, MarkSheetButton } from "../../shared/results/mark_sheet";
import { TextField } from "../../ui/fields";
import { t } from "../../ui/messages";
import type { OpenGroup } from "./with_group";

export function TermMarks({ group, login, children }: OpenGroup & { children: string }) {
  const [day, setDay] = useState("");
  // With a time, the date is read in this device's time zone. Alone it would be read as UTC.
  const since = day ? new Date(`${day}T00:00`) : undefined;
  return (
    <section class="card stack tight">
      <h2>{t("teach.groups.marks")}</h2>
      <p class="muted">{children}</p>
      <div class="term-marks row">
        <TextField
          label={t("teach.groups.since_optional")}
          type="date"
          max="9999-12-31"
          value={day}
          onValue={setDay}
        />
        <MarkSheetButton
          token={login.token}
          whose={{ case: "group", value: group.id }}
          since={since}
          title={group.name}
        />
        {group.role === GroupRole.ORGANISER && (
          <GridButton
            token={login.token}
            whose={{ case: "group", value: group.id }}
            since={since}
            title={group.name}
          />
        )}
      </div>
    </section>
  );
}
