import {
  type Book,
  type Code,
  type ExampleName,
  examples,
  type Language,
  type Mistake,
  type OpenOptions,
  type Pace,
  type Pointers,
  type Strategy,
  type UnionFindElement,
} from "rootward";
import { attributesFrom } from "../figure/attributes.js";
import { findBadOption, STRATEGY_CHOICES, strategiesOf } from "../figure/engine/options.js";

/** What a link or a recent input holds. Fields may be added, but none renamed or removed. */
export interface State extends OpenOptions, Partial<Strategy> {
  text: string;
  compare?: string;
  mistake?: Mistake;
  /** Only in links: what a program has printed for this text, which is then checked. */
  printed?: string;
  quiz?: boolean;
  /** Only in links and tags. At home they are the reader's preference, whatever the input. */
  book?: Book;
  code?: Code;
  pace?: Pace;
  pointers?: Pointers;
  lang?: Language;
}

export type Settings = Omit<State, "text">;

const SETTINGS = ["link", "tie", "compress", "compare", "mistake"] as const;
export const TERMS = ["book", "code", "pointers"] as const;

/** The state without any setting that this release does not know, so that its text can still be opened. */
export function readable(state: State): State {
  return Object.fromEntries(
    Object.entries(state).filter(([name, value]) => !findBadOption({ [name]: value })),
  ) as State;
}

export const isExample = (name: string | undefined, text: string): boolean =>
  examples[name as ExampleName]?.input === text;

export function stateOf(figure: UnionFindElement): State {
  const { run, source, move, step, error } = figure;
  return {
    ...source,
    // Named, so that it opens the same whatever detection makes of it in later releases.
    format: source.format ?? (error ? undefined : run?.format),
    ...run?.strategy,
    compare: figure.getAttribute("compare") ?? undefined,
    mistake: (figure.getAttribute("mistake") as Mistake | null) ?? undefined,
    quiz: figure.hasAttribute("quiz") || undefined,
    move,
    step,
  };
}

/** With what else another reader needs to see the same. */
export function sharedStateOf(figure: UnionFindElement): State {
  const terms = TERMS.map((name) => [name, figure.getAttribute(name) ?? undefined]);
  return { ...stateOf(figure), ...Object.fromEntries(terms), pace: figure.pace };
}

/** Only what the user has chosen, without what an example or a book brings. */
export const chosenStrategy = (figure: UnionFindElement): Partial<Strategy> =>
  Object.fromEntries(Object.keys(STRATEGY_CHOICES).map((name) => [name, figure.getAttribute(name) ?? undefined]));

/** The contrast that says most: compression on against off, and with neither heuristic if there is a good link. */
export function contrastTo({ link, compress }: Partial<Strategy> = {}): string {
  if (link === "quick-find") return "link=size compress=none";
  if (compress === "none") return "compress=full";
  return link === "naive" ? "compress=none" : "link=naive compress=none";
}

/** Goes back to the strategy that the next input brings. If Compare would then show that twice, it gets another. */
export function clearStrategy(figure: UnionFindElement, brought?: Partial<Strategy>): void {
  for (const name of ["link", "tie", "compress", "mistake"]) figure.removeAttribute(name);
  const written = Object.fromEntries(["book", "compare"].map((name) => [name, figure.getAttribute(name) ?? undefined]));
  const { strategy, compared } = strategiesOf(attributesFrom(written), brought);
  if (JSON.stringify(strategy) === JSON.stringify(compared)) figure.setAttribute("compare", contrastTo(strategy));
}

export function restore(figure: UnionFindElement, state: State): Promise<void> {
  for (const name of SETTINGS) {
    const value = state[name];
    if (value === undefined) figure.removeAttribute(name);
    else figure.setAttribute(name, value);
  }
  for (const name of TERMS) if (state[name]) figure.setAttribute(name, state[name]);
  if (state.pace) figure.pace = state.pace;
  figure.toggleAttribute("quiz", Boolean(state.quiz));
  const { text, format, upTo, move, step } = state;
  return figure.open(text, { format, case: state.case, upTo, move, step });
}

/** The example that is on screen, untouched. */
export function exampleOf(figure: UnionFindElement): ExampleName | undefined {
  const names = (Object.keys(examples) as ExampleName[]).filter((name) => examples[name].input === figure.source.text);
  return names.find((name) => name === figure.getAttribute("example")) ?? names[0];
}
