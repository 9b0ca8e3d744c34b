// A field for a due time, in this device's time zone.
import { TextField } from "../../ui/fields";
import { t } from "../../ui/messages";

/** As a field of type datetime-local holds it. */
export function localTime(unixTimeMs: number): string {
  const offsetMs = new Date(unixTimeMs).getTimezoneOffset() * 60_000;
  return new Date(unixTimeMs - offsetMs).toISOString().slice(0, 16);
}

/** Nine in the morning, a week after this time. */
export function aWeekAfter(unixTimeMs: number): string {
  return `${localTime(unixTimeMs + 7 * 86_400_000).slice(0, 10)}T09:00`;
}

export function dueTimeIn(value: string): bigint {
  return BigInt(new Date(value).getTime());
}

export function DueField(props: { value: string; onValue: (value: string) => void }) {
  return (
    <TextField
      label={t("teach.parts.due")}
      type="datetime-local"
      max="9999-12-31T00:00"
      required
      {...props}
    />
  );
}
