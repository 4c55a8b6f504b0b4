import { html, nothing } from "lit-html";

/** Strokes on a 16 by 16 grid. */
const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10.5 3 5.5 8l5 5",
  play: "M5 3v10l8-5z",
  pause: "M4.5 3v10h1V3zm6 0v10h1V3z",
  forward: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  in: "M3 8h10M8 3v10",
  out: "M3 8h10",
  fit: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  copy: "M5.5 5.5h8v8h-8zM10.5 3v-.5h-8v8H3",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  expand: "M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9",
  follow: "M8 1v4m0 6v4M1 8h4m6 0h4M8 3a5 5 0 1 0 .01 0",
};

interface Look {
  className?: string;
  /** It stays focusable, so that focus is not lost on reaching an end. */
  idle?: boolean;
  pressed?: boolean;
  /** A key that does the same. */
  key?: string;
  /** It has its label beside its icon. */
  showsLabel?: boolean;
}

export function button(
  label: string,
  action: () => void,
  { className, idle, pressed, key, showsLabel }: Look = {},
  icon?: keyof typeof ICONS,
): unknown {
  const isIconOnly = icon && !showsLabel;
  const content = [
    icon ? html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]}></path></svg>` : nothing,
    isIconOnly ? nothing : label,
  ];
  const name = isIconOnly ? label : nothing;
  return html`<button class="${isIconOnly ? "icon" : ""} ${className ?? ""}" title=${key ? `${label} (${key})` : name} aria-keyshortcuts=${key ?? nothing} aria-label=${name} aria-disabled=${idle ? "true" : nothing} aria-pressed=${pressed ?? nothing} @click=${() => idle || action()}>${content}</button>`;
}

export function select(
  label: string,
  value: string,
  choices: [value: string, text: string][],
  choose: (value: string) => void,
  showsLabel = true,
): unknown {
  const options = choices.map(
    ([choice, text]) => html`<option value=${choice} .selected=${choice === value}>${text}</option>`,
  );
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLSelectElement;
    choose(field.value);
    // It shows what is in force, and a choice may yet be refused.
    field.value = value;
  };
  return html`<label>${showsLabel ? label : nothing}<select aria-label=${label} title=${label} @change=${onChange}>${options}</select></label>`;
}

export function numberField(
  label: string,
  value: number,
  least: number,
  most: number,
  enter: (value: number) => void,
): unknown {
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (!field.value) return;
    field.valueAsNumber = Math.max(least, Math.min(Math.trunc(field.valueAsNumber), most));
    enter(field.valueAsNumber);
  };
  return html`<label>${label}<input type="number" min=${least} max=${most} .value=${`${value}`} @change=${onChange}></label>`;
}

export function chooseFile(onChosen: (file: File) => void): void {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => chooser.files?.[0] && onChosen(chooser.files[0]);
  chooser.click();
}
