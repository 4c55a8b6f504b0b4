import type { ForestView } from "../engine/forest-view.js";
import type { Inspector } from "../engine/inspector.js";
import { nodesNamedBy } from "../engine/mistakes.js";
import { type Book, type Code, type Pace, type Pointers, strategyOf } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import { type Terms, termsOf } from "../engine/terms.js";
import type { Divergence, Facts, Focus, NodeInfo, ShownMoment, Step } from "../engine/types.js";
import type { Needs } from "../listings/core.js";
import { type Words, wordsFor } from "../locales/index.js";
import type { Sentences } from "../locales/sentences.js";
import type { MoveName } from "../locales/zh/moves.js";
import type { Language } from "../support/language.js";
import type { Variables } from "./code/game-listing.js";
import type { Line, ListedFunction } from "./code/line.js";
import { type Highlight, usualHighlight, usualMomentHighlight } from "./highlight.js";
import type { Theme } from "./theme.js";

/** One of the arrays that are kept beside `parent`. */
export interface ArrayRow {
  name: string;
  /** Undefined where the cell means nothing, as the size of a node that is no root. */
  valueOf(info: NodeInfo): number | string | undefined;
  /** The nodes whose cells the steps on screen write. */
  written: (number | false | undefined)[];
  /** Its cells are drawn as boxes, and the one that is written keeps what it held `before` in view. */
  isBoxed?: boolean;
  before?: string;
  /** Only the values of roots are current. */
  isAtRoots?: boolean;
}

/** A value that a node carries, with its name. */
export interface Badge {
  name: string;
  value: string;
  isSubject: boolean;
}

/** A few words beside a node's badge in the forest, or else beside the node. An aside is not what the moment is about. */
export interface OwnCallout {
  node: number;
  words: string;
  isAside?: boolean;
  isOfNode?: boolean;
}

/** What the picture of the parent array says. */
export interface ArrayText {
  name(state: State): string;
  cell(state: State, info: NodeInfo): string;
  /** What the cell that the step writes held before, where that was not simply its old parent. */
  before?(state: State): string | undefined;
  rows(state: State): ArrayRow[];
}

/** The code that stands beside the pictures. */
export interface CodeText {
  needs?: Needs;
  language(wanted: Code, inspector: Inspector): Code;
  functions(state: State): ListedFunction[];
  /** All of it, where it has more than its functions. */
  whole?(state: State): Line[];
  /** Those of the line that is running. */
  variables(state: State): [name: string, value: Variables[string]][];
}

export interface GameWords {
  /** Said before the first move. */
  intro: string;
  /** The game's own steps, and any of the forest's that it words differently. */
  steps?: Partial<Sentences<Step>>;
  /** The name of what a root holds for its set, if it holds anything. */
  carries?: string;
  /** Said of a node that is not on the board, where nodes are absent before their move and not after it. */
  absent?(node: string): string;
  /** The button that jumps to the timeline's next mark, if the game has marks. */
  nextEvent?: string;
  /** The same for the mark before, if the game can have several. */
  previousEvent?: string;
  /** What a newcomer is told beside a root and beside a pointer, if not the usual words. */
  hints?: Words["hints"];
}

/** What the shared scenes ask of whatever they show: a game, or a recording of a program. */
export interface Presentation {
  words: Record<Language, GameWords>;
  /** What Chinese calls a move, where 操作 does not suit. */
  moveName?: MoveName;
  /** How one of the game's own steps differs from the usual highlight. */
  highlight?(step: Step): Partial<Highlight> | undefined;
  /** The same for a whole moment. */
  momentHighlight?(moment: ShownMoment, focus: Focus, inspector: Inspector): Highlight | undefined;
  /** A moment's sentence, where the game has more to say than the `usual` one does. */
  momentSentence?(state: State, moment: ShownMoment, usual: string): string | undefined;
  callouts?(state: State): OwnCallout[];
  /** The way across the board between two nodes that are joined, where that is not the rest of a move's cycle. */
  route?(inspector: Inspector): Uint32Array;
  code: CodeText;
  array: ArrayText;
  /** What stands over its forest, if not the usual title and the count of sets. */
  heading?(state: State): { title: string; count: string };
  /** Adds what only it knows of a position. */
  amend?(state: State): State;
  /** The mark of the line that a step lights, where that is not simply its kind. */
  markOf?(step: Step): string | undefined;
  /** What a root carries is the point of the game, so it is a badge, and lone nodes show theirs too. */
  hasBadges?: true;
  /** The badges of a node, where they are not simply what it carries. */
  badgesOf?(state: State, info: NodeInfo): Badge[];
  /** What rides on a node's pointer, where that is not simply its offset. */
  offsetOf?(state: State, info: NodeInfo): string;
  /** All that is said of a position, in place of the usual sentences. */
  tell?(state: State): string;
  /** Said after the last step of a move, where that step does not tell what the move came to. */
  summary?(state: State): string | undefined;
  /** Said after the last move. */
  result?(state: State): string;
  /** Said after the usual words about a node that is looked at. */
  describe?(state: State, info: NodeInfo): string;
  /** Its input declares many more nodes than it uses, so those that no move names are left out. */
  hidesUnused?: true;
  /** A move has any number of finds, where others have one for each of two nodes. */
  hasManyFinds?: true;
  /** The board only repeats the input, so layouts that are short of room leave it out unless it is asked for. */
  isBoardOptional?: true;
  /** Its code is the point of it, so every layout shows that, and the larger ones are built round it. */
  isAboutCode?: true;
}

/** How a position is to be shown. */
export interface Display {
  lang: Language;
  /** Whose terms are used. */
  book?: Book;
  code?: Code;
  pace?: Pace;
  pointers?: Pointers;
  /** The labels of the nodes that the author rings. */
  marks?: string[];
  /** The names of the functions that the listing is to have, if not all. */
  functions?: string[];
  /** It is shown beside a mistake, and so writes roots as that does. */
  isBesideMistake?: boolean;
  /** Nothing may tell how the move will end. */
  isQuiz?: boolean;
  /** It leaves out what makes sense only beside the code: ranks, and the numbers of rows. */
  isForNewcomer?: boolean;
  /** The code is on screen, so its variables are shown on the nodes that they hold. */
  hasCode?: boolean;
  isPaused?: boolean;
}

/** A node that the user is looking at. */
export interface Look {
  node: number;
  /** The picture that it is being pointed at in, which must then hold still. */
  from?: unknown;
  /** In a quiz, where its path would give the answer away. */
  isSecret?: boolean;
}

/** Everything that the panels share about one position, so that they all light the same nodes. */
export interface State {
  run: Run;
  presentation: Presentation;
  inspector: Inspector;
  /** The forest to draw, which is the run's own unless a program's array stands in for it. */
  forest: ForestView;
  /** What the pictures call the nodes. Beside a recorded program, that may be what the program does. */
  names: Pick<Inspector, "label">;
  /** How many characters of a name the picture has room for, where that is more than the least. */
  longestLabel?: number;
  facts: Facts;
  /** The names of the badges that each root has. A game's one badge has an empty name. */
  badges: string[];
  hasOffsets: boolean;
  /** Beside the right run: what a root's count or a node's offset should be, and the modulus of offsets. */
  right?: { valueOf(info: NodeInfo): number | undefined; modulus: number | undefined };
  /** Set on a board that has another run's forest in place of its own. */
  placed?: {
    describe(info: NodeInfo): NodeInfo;
    /** The other run's node that stands for one of the board's. */
    ownNode(node: number): number | undefined;
    legend: { label: string; key: "pointer" }[];
  };
  lang: Language;
  words: Words;
  terms: Terms;
  /** The language that the listing is in. */
  code: Code;
  pointers: Pointers;
  display: Display;
  move: number;
  /** The same, where a board is to light its edge or its claim. */
  litMove: number | undefined;
  focus: Focus;
  step: Step | undefined;
  /** Set when the picture tells a whole moment, of which `step` is the last. */
  moment: ShownMoment | undefined;
  /** The steps that the picture tells: the moment's main ones, or else the one step. */
  steps: Step[];
  /** Whether the pictures name their own parts, as they do for a newcomer while nothing is happening. */
  hasHints: boolean;
  isMoveDone: boolean;
  sets: number;
  highlight: Highlight;
  /** The nodes that the current move names, whichever step it is at. */
  operands: number[];
  /** The nodes whose pointers this move has followed. */
  trail: Set<number>;
  /** The nodes on the way up of the find at hand. */
  finding: Set<number>;
  /** The way across the board that joins the move's two nodes, once their finds have reached one root. */
  route: Uint32Array | undefined;
  looked: (Look & { info: NodeInfo; path: Uint32Array; onPath: Set<number> }) | undefined;
  picks: ReadonlySet<number>;
  /** The nodes that the author rings, as far as they exist yet. */
  marked: number[];
  /** The nodes that a mistake has got wrong, at the end of the move where it first shows. */
  disputed: number[];
  /** The nodes, and the pointers from nodes, that are marked as wrong in this forest. */
  wrong: { nodes: number[]; pointers: number[]; isRemark?: boolean };
}

const NOTHING_WRONG = { nodes: [], pointers: [] };

/** Of a very long path, only the two ends can be in a picture. */
export function ends(path: Uint32Array): number[] {
  return path.length > 400 ? [...path.subarray(0, 200), ...path.subarray(-200)] : [...path];
}

/** The nodes whose pointers the find at hand has followed, or in a moment all the move's finds. */
function climbedIn({ moment, markers, climbs }: Focus): { finding: number[]; earlier: number[] } {
  if (!moment)
    return { finding: markers.flatMap(({ active, trail }) => (active ? trail.slice(0, -1) : [])), earlier: [] };
  const paths = climbs.map(({ path, root }) => path.filter((node) => node !== root));
  const finding = moment.kind === "find" ? (paths.at(-1) ?? []) : [];
  return { finding, earlier: moment.kind === "link" || moment.kind === "flatten" ? [] : paths.flat() };
}

export function stateOf(
  run: Run,
  presentation: Presentation,
  display: Display,
  look?: Look,
  picks: ReadonlySet<number> = new Set(),
): State {
  const { inspector, move } = run;
  const { lang, book, code = "python", pace = "step", isBesideMistake } = display;
  const focus = inspector.focus(pace !== "step");
  const { step, moment, climbs } = focus;
  const highlightOf = (each: Step | undefined): Highlight =>
    each ? { ...usualHighlight(each), ...presentation.highlight?.(each) } : { nodes: [] };
  const highlight = moment
    ? (presentation.momentHighlight?.(moment, focus, inspector) ?? usualMomentHighlight(moment, focus, highlightOf))
    : highlightOf(step);
  const { finding, earlier } = climbedIn(focus);
  const isMoveDone = focus.done === focus.steps;
  const areJoined = climbs.length === 2 && climbs[0]?.root === climbs[1]?.root && !run.mistake;
  const route = areJoined ? (presentation.route?.(inspector) ?? inspector.cycle(move)) : undefined;
  // The forest still holds a tree that is leaving, though it is no longer a set.
  const leaving = inspector
    .describe(highlight.set === undefined ? [] : [highlight.set])
    .filter(({ root }) => root === undefined);
  const [info] = look ? inspector.describe([look.node]) : [];
  const path = info && inspector.path(info.node).subarray(0, look?.isSecret ? 1 : undefined);
  // No strategy and no book has a say in what a recording shows.
  const strategy = inspector.facts.hasStrategy ? run.strategy : strategyOf({});
  const state: State = {
    run,
    presentation,
    inspector,
    forest: inspector,
    names: inspector,
    facts: inspector.facts,
    badges: presentation.hasBadges ? [""] : [],
    hasOffsets: inspector.facts.hasOffsets,
    lang,
    words: wordsFor(lang, presentation.moveName),
    terms: termsOf(inspector.facts.hasStrategy ? book : undefined, strategy, isBesideMistake || Boolean(run.mistake)),
    code: presentation.code.language(code, inspector),
    pointers: display.pointers ?? (display.isForNewcomer ? "none" : "path"),
    display,
    move,
    litMove: move,
    focus,
    step,
    moment,
    steps: moment?.steps ?? (step ? [step] : []),
    hasHints:
      Boolean(display.isForNewcomer && display.isPaused) && isMoveDone && !areJoined && highlight.set === undefined,
    isMoveDone,
    sets: focus.sets - leaving.length,
    highlight,
    operands: highlightOf(focus.opening).nodes,
    trail: new Set([...finding, ...earlier, ...(highlight.paths ?? []).flatMap((node) => ends(inspector.path(node)))]),
    finding: new Set(step?.kind === "lookup" && !moment ? [step.node] : finding),
    route: route?.length ? route : undefined,
    looked: look && info && path && { ...look, info, path, onPath: new Set(ends(path)) },
    picks,
    marked: (display.marks ?? [])
      .flatMap((label) => inspector.nodeLabelled(label) ?? [])
      .filter((node) => node < focus.created),
    disputed: [],
    wrong: NOTHING_WRONG,
  };
  return presentation.amend?.(state) ?? state;
}

/** Red is for what is known to be wrong. What a program may have meant to do is drawn in grey. */
export const warningColor = ({ wrong }: State, theme: Theme): string => (wrong.isRemark ? theme.muted : theme.one);

export function withDivergence(state: State, divergence: Divergence | undefined): State {
  const isThere = state.move === divergence?.move && state.isMoveDone;
  if (!isThere) return state;
  const disputed = nodesNamedBy(divergence.difference);
  return { ...state, disputed, wrong: { nodes: state.run.mistake ? disputed : [], pointers: [] } };
}

/** A figure has one board for both runs, so that board rings the nodes that they disagree on. */
export const withDisputeRinged = (state: State): State =>
  state.disputed.length ? { ...state, wrong: { ...state.wrong, nodes: state.disputed } } : state;

/** The same position with nothing lit. */
export function withoutHighlights(state: State): State {
  return {
    ...state,
    step: undefined,
    steps: [],
    litMove: undefined,
    highlight: { nodes: [] },
    trail: new Set(),
    operands: [],
    disputed: [],
    wrong: NOTHING_WRONG,
    finding: new Set(),
    route: undefined,
  };
}
