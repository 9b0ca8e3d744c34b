// Lets a host paste or upload their own puzzles. The server reads the list.
import { ListPlus, Upload } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Puzzles } from "../../api/puzzles";
import type { CountdownPuzzle } from "../../generated/parlour/v1/countdown_pb";
import type { ReadPuzzlesResponse_Line as Line } from "../../generated/parlour/v1/puzzle_service_pb";
import { WithReader } from "../../players/with_reader";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { ErrorNotice } from "../../ui/notice";
import { plural } from "../../ui/words";
import type { ExtraOptionsProps } from "../game_ui";
import { PuzzlePreview } from "./puzzle_preview";
import { optionsOf } from "./round";

export function OwnPuzzles({ config, onEdit }: ExtraOptionsProps) {
  const [open, setOpen] = useState(false);
  const count = optionsOf(config).puzzles.length || config.hidden?.puzzles;
  const setPuzzles = (puzzles: CountdownPuzzle[]) => {
    onEdit((edited) => {
      optionsOf(edited).puzzles = puzzles;
      edited.rounds = undefined;
      if (edited.hidden) edited.hidden.puzzles = 0;
    });
    setOpen(false);
  };
  if (count) {
    return (
      <div class="notice good row spread nowrap">
        <p role="status">
          {plural(count, "puzzle")} of your own, with a round for each. The match is unrated.
        </p>
        <Button size="small" aria-label="Remove the puzzles" onClick={() => setPuzzles([])}>
          Remove
        </Button>
      </div>
    );
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ListPlus /> Use my own puzzles
      </Button>
      {open && (
        <Dialog title="Your own puzzles" onClose={() => setOpen(false)}>
          <WithReader>{({ puzzles }) => <PuzzleForm puzzles={puzzles} onPuzzles={setPuzzles} />}</WithReader>
        </Dialog>
      )}
    </>
  );
}

function PuzzleForm({
  puzzles,
  onPuzzles,
}: {
  puzzles: Puzzles;
  onPuzzles: (puzzles: CountdownPuzzle[]) => void;
}) {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [lines, setLines] = useState<Line[]>();
  const { busy, failure, run } = useAction();
  const read = (source: Blob) =>
    run(async () => {
      const file = new Uint8Array(await source.arrayBuffer());
      setLines((await puzzles.readPuzzles({ file, preview: true })).lines);
    });
  if (lines) return <PuzzlePreview lines={lines} onAgree={onPuzzles} onBack={() => setLines(undefined)} />;
  return (
    <>
      <div class="field">
        <label for={id}>Puzzles</label>
        <textarea
          id={id}
          class="input numeric"
          rows={6}
          placeholder={"25 50 75 100 3 6 = 952\n4 5 6 = 26"}
          spellcheck={false}
          aria-describedby={`${id}-help`}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <small id={`${id}-help`}>
          One on each line: up to six numbers, and then the target. Nobody sees a puzzle before its round.
        </small>
      </div>
      <ErrorNotice failure={failure} />
      <div class="button-grid">
        <Button onClick={() => picker.current?.click()}>
          <Upload /> Upload a file
        </Button>
        <Button variant="primary" disabled={!text.trim()} busy={busy} onClick={() => read(new Blob([text]))}>
          Check these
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
