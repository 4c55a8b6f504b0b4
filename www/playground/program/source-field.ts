import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  type KeyBinding,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tokensOf } from "../../figure/scene/code/syntax.js";
import { markedLine, THEME } from "../code-mirror.js";
import { tracedLanguageOf } from "./pasted.js";

export interface Marks {
  label: string;
  /** Shown while it is empty. */
  hint: string;
  lit: number | undefined;
  /** Written beside the lit line. */
  values: string;
  faulty: number[];
}

/** Colouring a longer text on every key would be felt. */
const MOST_COLOURED_LINES = 2000;

const INDENT = "    ";

/** After Escape, CodeMirror leaves the next Tab to the browser. */
const TAB: KeyBinding = {
  key: "Tab",
  run(view) {
    const { state } = view;
    if (!state.selection.main.empty) return indentMore(view);
    view.dispatch(state.replaceSelection(state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
    return true;
  },
  shift: indentLess,
};

const SOURCE_THEME = EditorView.theme({
  "&": { font: "0.925em / 1.5 var(--mono)" },
  ".cm-scroller .cm-gutters": { fontSize: "inherit" },
  ".cm-line": { display: "flow-root", padding: "0 0.8em 0 0.4em" },
  ".running": { background: "var(--glow)", color: "var(--ink)" },
  ".cm-line[data-values]::after": {
    content: "attr(data-values)",
    float: "right",
    marginLeft: "2ch",
    fontWeight: "bold",
  },
  ".cm-gutterElement.faulty::before": { content: '"●"', float: "left", color: "var(--one)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3.4em" },
  ...Object.fromEntries(
    ["keyword", "two", "good", "muted"].map((color) => [
      `.cm-line:not(.running) .${color}`,
      { color: `var(--${color})` },
    ]),
  ),
});

function colours(doc: Text): DecorationSet {
  const code = tracedLanguageOf(doc.toString());
  const ranges = [];
  for (let number = 1; number <= Math.min(doc.lines, MOST_COLOURED_LINES); number++) {
    let { from } = doc.line(number);
    for (const { text, color } of tokensOf(doc.line(number).text, code)) {
      if (color !== "ink") ranges.push(Decoration.mark({ class: color }).range(from, from + text.length));
      from += text.length;
    }
  }
  return Decoration.set(ranges);
}

function marking({ label, hint, lit = 0, values, faulty }: Marks): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    placeholder(hint),
    markedLine(lit, "running", { "aria-current": "step", ...(values && { "data-values": values }) }),
    faulty.map((line) => markedLine(line, "faulty")),
  ];
}

/** A program's source, which can be edited while it shows the line that is running. */
export class SourceField {
  readonly element = Object.assign(document.createElement("div"), { className: "editing" });
  readonly #view: EditorView;
  readonly #marks = new Compartment();
  #applied: Marks | undefined;

  /** `takesPaste` may deal with a paste itself. It is told whether that would replace all of the text. */
  constructor(
    root: ShadowRoot,
    readonly edited: () => void,
    readonly takesPaste: (text: string, isWhole: boolean) => boolean,
  ) {
    this.#view = new EditorView({ parent: this.element, root, state: this.#stateFor("") });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Replaces the text. That is no edit. */
  show(doc: string): void {
    if (doc === this.text) return;
    this.#applied = undefined;
    this.#view.setState(this.#stateFor(doc));
  }

  /** Replaces the text as typing would, so that it can be undone. */
  replace(insert: string): void {
    if (insert !== this.text) this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  #stateFor(doc: string): EditorState {
    const paste = ({ clipboardData }: ClipboardEvent, { state }: EditorView): boolean => {
      const { from, to } = state.selection.main;
      return this.takesPaste(clipboardData?.getData("text") ?? "", to - from >= this.text.trim().length);
    };
    const extensions = [
      SOURCE_THEME,
      THEME,
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      indentUnit.compute(["doc"], (state) => (/^\t/m.test(state.doc.toString()) ? "\t" : INDENT)),
      EditorView.domEventHandlers({ paste }),
      keymap.of([TAB, ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
      EditorView.decorations.compute(["doc"], (state) => colours(state.doc)),
      this.#marks.of([]),
      // The marks are of a run of the text as it was.
      EditorState.transactionExtender.of(({ docChanged }) =>
        docChanged && this.#applied
          ? { effects: this.#marks.reconfigure(marking({ ...this.#applied, lit: 0, faulty: [] })) }
          : null,
      ),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.edited()),
    ];
    return EditorState.create({ doc, extensions });
  }

  mark(marks: Marks): void {
    // Redrawing a line would break off the word that an input method is composing in it.
    if (JSON.stringify(marks) === JSON.stringify(this.#applied) || this.#view.composing) return;
    const { doc } = this.#view.state;
    const { lit = 0 } = marks;
    const reveals = lit !== this.#applied?.lit && lit >= 1 && lit <= doc.lines;
    this.#applied = marks;
    this.#view.dispatch({ effects: this.#marks.reconfigure(marking(marks)) });
    if (reveals) this.#reveal(doc.line(lit).from);
  }

  /** CodeMirror's own way would scroll the page too, and on a phone take the forest out of view. */
  #reveal(position: number): void {
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(Math.min(position, view.state.doc.length)),
      write: ({ top, bottom, height }, { scrollDOM }) => {
        const { scrollTop, clientHeight } = scrollDOM;
        if (top < scrollTop || bottom + height > scrollTop + clientHeight) scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
  }

  focus(): void {
    this.#view.focus();
  }
}
