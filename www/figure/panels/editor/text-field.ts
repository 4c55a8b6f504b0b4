export interface LineMark {
  /** From 1. */
  line: number;
  /** Otherwise it is the line being played. */
  isError: boolean;
}

/** Where the input is typed. */
export interface TextField {
  readonly element: HTMLElement;
  readonly text: string;
  /** Whether an input method is in the middle of a word. */
  readonly isComposing: boolean;
  /** Whether the text is too long for this field, which then shows only its start. */
  readonly isReadOnly?: boolean;
  /** Replaces the text. That is no edit. */
  show(text: string): void;
  /** Called after each draw. With `reveal`, the marked line is to be scrolled into view. */
  update(status: { label: string; isInvalid: boolean; mark: LineMark | undefined; reveal: boolean }): void;
  focus(): void;
}

/** `edited` is to be called after each edit, with whether it replaced the whole text. */
export type TextFieldMaker = (root: ShadowRoot, edited: (isReplacement: boolean) => void) => TextField;
