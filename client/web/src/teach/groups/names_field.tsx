// A list of names, which is typed or pasted, or chosen as a file.
import { FileText, Upload } from "lucide-preact";
import { useId, useRef } from "preact/hooks";
import { Failure } from "../../api/failure";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";

export type Names = string | File;

/** A file goes as it is, because the server knows the encodings and layouts that spreadsheets save. */
export async function bytesOf(names: Names): Promise<Uint8Array> {
  if (typeof names === "string") return new TextEncoder().encode(names);
  try {
    return new Uint8Array(await names.arrayBuffer());
  } catch {
    throw new Failure("UNKNOWN", t("That file has changed or moved. Choose it again."));
  }
}

interface NamesFieldProps {
  value: Names;
  onValue: (names: Names) => void;
  required?: boolean;
}

export function NamesField({ value, onValue, required }: NamesFieldProps) {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const typed = typeof value === "string";

  function takeFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onValue(file);
    // Choosing the same file again, after mending it, must count as a change.
    input.value = "";
  }

  return (
    <div class="stack tight">
      {typed ? (
        <div class="field">
          <label for={id}>{t("Names")}</label>
          <textarea
            id={id}
            class="input names-input"
            dir="auto"
            rows={6}
            value={value}
            required={required}
            autocapitalize="words"
            spellcheck={false}
            aria-describedby={`${id}-help`}
            onInput={(event) => onValue(event.currentTarget.value)}
          />
          <small id={`${id}-help`}>{t("One on each line. You can paste them from a spreadsheet.")}</small>
        </div>
      ) : (
        <p class="notice row nowrap" role="status">
          <FileText /> <span class="grow">{t("Names from {file}", { file: value.name })}</span>
        </p>
      )}
      <div class="row">
        <Button size="small" onClick={() => picker.current?.click()}>
          <Upload /> {typed ? t("Use a CSV or text file") : t("Use another file")}
        </Button>
        {!typed && (
          <Button variant="quiet" size="small" onClick={() => onValue("")}>
            {t("Type them instead")}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept=".csv,.tsv,.txt,text/*"
        hidden
        // Closing the file picker must not close a dialog too.
        onCancel={(event) => event.stopPropagation()}
        onChange={(event) => takeFile(event.currentTarget)}
      />
    </div>
  );
}
