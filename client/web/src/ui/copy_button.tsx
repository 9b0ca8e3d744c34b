// A button that copies some text.
import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { t } from "./messages";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const source = useRef<HTMLSpanElement>(null);
  const [copied, setCopied] = useState(false);
  // Plain http has no clipboard API, so this copies a selection.
  function copy() {
    if (source.current) getSelection()?.selectAllChildren(source.current);
    setCopied(document.execCommand("copy"));
    getSelection()?.removeAllRanges();
  }
  return (
    <>
      <Button size="small" onClick={copy} onBlur={() => setCopied(false)} aria-live="polite">
        {copied ? <Check /> : <Copy />} {copied ? t("ui.copied") : label}
      </Button>
      <span ref={source} class="visually-hidden" aria-hidden="true">
        {text}
      </span>
    </>
  );
}
