// Buttons that save the marks of a match or of a group as a CSV file.
import { Download } from "lucide-preact";
import { api } from "../../api/client";
import type { GetMarkSheetRequest, Mark } from "../../generated/parlour/v1/rating_service_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { asFileName, saveFile } from "../../ui/save_file";
import { toast } from "../../ui/toast";

interface MarkSheetProps {
  token: string;
  whose: GetMarkSheetRequest["whose"];
  /** Which of a room's matches. Default the latest. */
  match?: number;
  /** Leaves out a group's earlier rounds. */
  since?: Date;
  /** Names the file. By default the room's code and the match's number do. */
  title?: string;
  size?: "small";
  /** Tells a screen reader which sheet this is, where a page offers several. */
  "aria-describedby"?: string;
}

async function loadSheet({ token, whose, match, since }: MarkSheetProps) {
  const request = { whose, match, sinceUnixTimeMs: BigInt(since?.getTime() ?? 0) };
  const parts: BlobPart[] = [];
  let lastMark: Mark | undefined;
  let pageToken = "";
  do {
    const page = await api(token).ratings.getMarkSheet({ ...request, pageToken });
    parts.push(new Uint8Array(page.csv));
    lastMark = page.marks.filter(({ absent }) => !absent).pop() ?? lastMark;
    pageToken = page.nextPageToken;
  } while (pageToken);
  return { file: new Blob(parts, { type: "text/csv" }), lastMark };
}

/** Such as "marks-Class-7B-2026-12-27.csv". The date is that of the last round, so that files sort by it. */
function fileName(
  last: Mark,
  title = t("shared.results.code_match_match", { code: last.roomCode, match: last.match }),
): string {
  const time = new Date(Number(last.unixTimeMs));
  const day = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  const date = day.map((part) => String(part).padStart(2, "0")).join(" ");
  return asFileName(t("shared.results.marks_title_date", { title, date }), "csv");
}

export function saveCsv(csv: Uint8Array, title: string): void {
  saveFile(new Blob([new Uint8Array(csv)], { type: "text/csv" }), asFileName(title, "csv"));
}

/** The sheet has one line a player. */
export function GridButton({
  token,
  whose,
  match,
  since,
  title,
  ...button
}: MarkSheetProps & { title: string }) {
  const { busy, run } = useCommand();
  const request = { whose, match, sinceUnixTimeMs: BigInt(since?.getTime() ?? 0), grid: true };
  const download = async () =>
    saveCsv((await api(token).ratings.getMarkSheet(request)).csv, t("shared.results.grid_title", { title }));
  return (
    <Button {...button} busy={busy} onClick={() => run(download)}>
      <Download /> {t("shared.results.gradebook_grid")}
    </Button>
  );
}

export function MarkSheetButton(props: MarkSheetProps) {
  const { busy, run } = useCommand();
  async function download() {
    const { file, lastMark } = await loadSheet(props);
    if (lastMark) saveFile(file, fileName(lastMark, props.title));
    else
      toast(props.since ? t("shared.results.there_are_no_marks") : t("shared.results.there_are_no_marks_to"));
  }
  return (
    <Button
      size={props.size}
      aria-describedby={props["aria-describedby"]}
      busy={busy}
      onClick={() => run(download)}
    >
      <Download /> {t("shared.results.mark_sheet")}
    </Button>
  );
}
