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
    throw new Failure("UNKNOWN", t("teach.groups.that_file_has_changed"));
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
          <label for={id}>{t("teach.groups.names")}</label>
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
          <small id={`${id}-help`}>{t("teach.groups.one_on_each_line")}</small>
        </div>
      ) : (
        <p class="notice row nowrap" role="status">
          <FileText /> <span class="grow">{t("teach.groups.names_from_file", { file: value.name })}</span>
        </p>
      )}
      <div class="row">
        <Button size="small" onClick={() => picker.current?.click()}>
          <Upload /> {typed ? t("teach.groups.use_a_csv_or") : t("teach.groups.use_another_file")}
        </Button>
        {!typed && (
          <Button variant="quiet" size="small" onClick={() => onValue("")}>
            {t("teach.groups.type_them_instead")}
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
