import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, RangeSet, Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import type { TextField } from "rootward";

/** Splitting more than this into lines at once would hold the page. */
const SLICE_CHARACTERS = 400_000;

type Status = Parameters<TextField["update"]>[0];

export const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { overflow: "auto", fontFamily: "inherit", lineHeight: "inherit" },
  ".cm-content": { padding: "0", caretColor: "var(--ink)", outline: "none" },
  ".cm-gutters": { border: "0", background: "var(--panel)", color: "var(--muted)", fontSize: "11px" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "40px", padding: "0 6px" },
  ".cm-line.bad": { boxShadow: "none", fontWeight: "normal" },
});

class MarkedNumber extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

/** It is worked out again for each edit. A mark that kept its old offset would lie outside a text that has shrunk. */
export function markedLine(line: number, name: string, attributes?: Record<string, string>): Extension {
  const startsIn = ({ doc }: EditorState): number[] => (line >= 1 && line <= doc.lines ? [doc.line(line).from] : []);
  const decoration = Decoration.line({ class: name, attributes });
  const number = new MarkedNumber(name);
  return [
    EditorView.decorations.compute(["doc"], (state) =>
      Decoration.set(startsIn(state).map((at) => decoration.range(at))),
    ),
    gutterLineClass.compute(["doc"], (state) => RangeSet.of(startsIn(state).map((at) => number.range(at)))),
  ];
}

/** The playground's text field. It draws only the lines in view, so it takes a text of any length. */
export class CodeMirrorField implements TextField {
  readonly element = document.createElement("div");
  /** Kept beside the document and patched with each edit, since joining a million lines is slow. */
  text = "";
  readonly #view: EditorView;
  readonly #status = new Compartment();
  #lastStatus: Status | undefined;
  #applied = "";
  /** Set while a long text is being split into lines. */
  #loading: ReturnType<typeof setTimeout> | undefined;

  constructor(
    root: ShadowRoot,
    readonly edited: (isReplacement: boolean) => void,
  ) {
    this.#view = new EditorView({ parent: this.element, root, state: this.#stateFor(Text.empty) });
  }

  get isComposing(): boolean {
    return this.#view.composing;
  }

  show(text: string, cursor = 0): void {
    clearTimeout(this.#loading);
    this.text = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    const addSlice = (doc: Text): void => {
      const longer = doc.append(Text.of(this.text.slice(doc.length, doc.length + SLICE_CHARACTERS).split("\n")));
      const isWhole = longer.length === this.text.length;
      this.#loading = isWhole ? undefined : setTimeout(() => addSlice(longer));
      if (!isWhole && doc.length) return;
      this.#view.setState(this.#stateFor(longer, Math.min(cursor, longer.length)));
      this.#applied = "";
      // The mark came while the text was on its way.
      if (doc.length && this.#lastStatus) this.update({ ...this.#lastStatus, reveal: !cursor });
      if (doc.length && cursor) this.#view.dispatch({ scrollIntoView: true });
    };
    addSlice(Text.empty);
  }

  update(status: Status): void {
    const { label, isInvalid, mark, reveal } = status;
    this.#lastStatus = status;
    const key = JSON.stringify([label, isInvalid, mark]);
    // Redrawing a line would break off the word that an input method is composing in it.
    if ((key === this.#applied && !reveal) || this.isComposing) return;
    this.#applied = key;
    const { doc } = this.#view.state;
    const attributes = EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-invalid": `${isInvalid}`,
      tabindex: "0",
    });
    const scrolls = reveal && mark && mark.line <= doc.lines;
    this.#view.dispatch({
      effects: [
        this.#status.reconfigure([attributes, mark ? markedLine(mark.line, mark.isError ? "bad" : "lit") : []]),
        ...(scrolls ? [EditorView.scrollIntoView(doc.line(mark.line).from, { y: "nearest", yMargin: 40 })] : []),
      ],
    });
  }

  focus(): void {
    this.#view.focus();
  }

  #stateFor(doc: Text, cursor = 0): EditorState {
    return EditorState.create({
      doc,
      selection: { anchor: cursor },
      extensions: [
        THEME,
        lineNumbers(),
        EditorView.lineWrapping,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        this.#status.of([]),
        EditorState.readOnly.of(this.#loading !== undefined),
        EditorView.updateListener.of((update) => update.docChanged && this.#follow(update)),
        EditorView.domEventHandlers({ paste: (event) => this.#pasteLong(event) }),
      ],
    });
  }

  #follow({ changes }: ViewUpdate): void {
    const before = this.text;
    let text = "";
    let kept = 0;
    let keepsWords = false;
    changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
      text += before.slice(kept, from) + inserted.toString();
      keepsWords ||= before.slice(kept, from).trim() !== "";
      kept = to;
    });
    this.text = text + before.slice(kept);
    this.edited(!keepsWords && before.slice(kept).trim() === "");
  }

  /** A long paste is split into lines in slices, as any long text is. The figure's Undo takes it back. */
  #pasteLong(event: ClipboardEvent): boolean {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length < SLICE_CHARACTERS || this.#loading) return false;
    const { from, to } = this.#view.state.selection.main;
    const isAll = to - from >= this.text.trim().length;
    this.show(this.text.slice(0, from) + pasted + this.text.slice(to), isAll ? 0 : from + pasted.length);
    this.edited(isAll);
    return true;
  }
}
