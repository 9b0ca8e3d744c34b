// Takes a list of puzzles that is typed, pasted or uploaded. The server reads it, and the host agrees to it.
import { Upload } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Puzzles } from "../../api/puzzles";
import type { ReadPuzzlesResponse_Line as Line } from "../../generated/parlour/v1/puzzle_service_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import type { OwnPuzzle, PuzzleFormat } from "../game_ui";
import { PuzzlePreview } from "./puzzle_preview";

interface PuzzleFormProps {
  puzzles: Puzzles;
  config: RoomConfig;
  format: PuzzleFormat;
  onPuzzles: (puzzles: OwnPuzzle[]) => unknown;
}

export function PuzzleForm({ puzzles, config: { game }, format, onPuzzles }: PuzzleFormProps) {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [lines, setLines] = useState<Line[]>();
  const { busy, failure, run } = useAction();
  const read = (source: Blob) =>
    run(async () => {
      const file = new Uint8Array(await source.arrayBuffer());
      const lock = game.case === "lock" ? game.value : undefined;
      setLines((await puzzles.readPuzzles({ file, lock, preview: true })).lines);
    });
  if (lines) return <PuzzlePreview lines={lines} onAgree={onPuzzles} onBack={() => setLines(undefined)} />;
  return (
    <>
      <div class="field">
        <label for={id}>{t("games.parts.puzzles")}</label>
        <textarea
          id={id}
          class="input numeric"
          dir="ltr"
          rows={6}
          placeholder={format.example}
          spellcheck={false}
          aria-describedby={`${id}-help`}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <small id={`${id}-help`}>{format.help}</small>
      </div>
      <ErrorNotice failure={failure} />
      <div class="button-grid">
        <Button onClick={() => picker.current?.click()}>
          <Upload /> {t("games.parts.upload_a_file")}
        </Button>
        <Button variant="primary" disabled={!text.trim()} busy={busy} onClick={() => read(new Blob([text]))}>
          {t("games.parts.check_these")}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        // Closing the file picker must not close the dialog too.
        onCancel={(event) => event.stopPropagation()}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) read(input.files[0]);
          // The same file may be picked again once it is mended.
          input.value = "";
        }}
      />
    </>
  );
}
