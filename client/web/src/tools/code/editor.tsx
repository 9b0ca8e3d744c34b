// CodeMirror for one Python file.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../ui/messages";

const THEME = EditorView.theme({
  "&": { height: "100%", background: "var(--surface)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)" },
  ".cm-cursor": { borderColor: "var(--text)" },
  ".cm-gutters, .cm-panels, .cm-tooltip": {
    background: "var(--sunken)",
    color: "var(--muted)",
    border: "none",
  },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#8882" },
  "&.cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground": { background: "#8886" },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent-text)", fontWeight: "bold" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--bad)" },
]);

interface EditorProps {
  text: string;
  onText: (text: string) => void;
  onRun: () => void;
}

/** Give it a key for each file, so that Undo stays within one. */
export function Editor(props: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root, CodeMirror adds its styles in a way that the page's policy allows.
    const root = host.current?.attachShadow({ mode: "open" });
    const run = () => (latest.current.onRun(), true);
    view.current = new EditorView({
      root,
      parent: root,
      doc: props.text,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
        basicSetup,
        python(),
        indentUnit.of("    "),
        THEME,
        syntaxHighlighting(COLOURS),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": t("tools.code.your_code"), tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const text = docChanged ? state.doc.toString() : latest.current.text;
          if (text !== latest.current.text) latest.current.onText(text);
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  // The file was reset, or was changed on another device. An emptied file is saved as one blank line.
  useLayoutEffect(() => {
    const shown = view.current?.state.doc;
    if (shown && (shown.toString() || "\n") !== props.text)
      view.current?.dispatch({ changes: { from: 0, to: shown.length, insert: props.text } });
  }, [props.text]);

  return <div class="code-editor" ref={host} />;
}
