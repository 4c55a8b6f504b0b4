import { CATALOG } from "../catalog.js";
import type { Code } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { Divergence } from "../engine/types.js";
import type { Reference } from "../player/runs.js";
import type { Presentation, State } from "../scene/state.js";

export const PANELS = ["moves", "board", "index", "forest", "array", "code", "narration", "timeline"] as const;
export type PanelName = (typeof PANELS)[number];

/** Not everything has a board, and only some games number their nodes by a formula. */
export function hasPanel({ run }: State, panel: string): boolean {
  const { plane, diagram, indexFigure } = CATALOG[run.format];
  return Boolean(panel === "board" ? (plane ?? diagram) : panel !== "index" || indexFigure);
}

/** The panels that every layout and every export has, unless the author chooses. Two strategies share no board. */
export function mainPanels({ isBoardOptional, isAboutCode }: Partial<Presentation>, compared?: Run): PanelName[] {
  const hasBoard = !isBoardOptional && (!compared || compared.mistake);
  return [
    ...(hasBoard ? (["board"] as const) : []),
    "forest",
    "narration",
    ...(isAboutCode ? (["code"] as const) : []),
  ];
}

export const LAYOUTS = ["full", "inline", "present", "intro"] as const;
/** `compact` is what `full` becomes on a narrow or a low screen, and `program` what it becomes for a recording. */
export type LayoutName = (typeof LAYOUTS)[number] | "compact" | "program";

/** What a figure shows at one moment. */
export interface View {
  /** Undefined until there is a run. */
  state: State | undefined;
  /** The second strategy's, when two are compared. */
  compared: State | undefined;
  /** Where a mistake first shows. */
  divergence: Divergence | undefined;
  /** A forest that follows the run's: Rootward's own beside a recording, or a program's printed arrays beside Rootward's. */
  reference: State | undefined;
  /** The run of that forest, if it is on screen and has one. */
  follower: Reference | undefined;
  /** What the board shows: the run, or a recorded program's forest on the board of Rootward's run. */
  board: State | undefined;
  layout: LayoutName;
  /** The figure's, in pixels. */
  width: number;
  shown: readonly PanelName[];
  /** The language of the code panel. */
  code: Code;
  isEditable: boolean;
  /** Whether the editor is open, as it also is on an error with no run to show. */
  isEditing: boolean;
  /** Whether the user has looked at a node since the last step. */
  isLooking: boolean;
}

/** A view that has a run. */
export type RunView = View & { state: State };

/** Beside a mistake, each forest has its own array under it. */
export const hasTwoArrays = ({ compared, shown, layout }: View): boolean =>
  Boolean(compared?.run.mistake) && shown.includes("forest") && shown.includes("array") && layout !== "compact";

export const takesMoves = ({ isEditable, state }: View): boolean =>
  isEditable && Boolean(state && CATALOG[state.run.format].about.move);

/** Whether its nodes are found by a click and joined by a drag. Beside a second forest, a click only asks. */
export const takesHands = (view: View): boolean =>
  takesMoves(view) &&
  Boolean(view.state && CATALOG[view.state.run.format].commands && !view.state.display.isQuiz) &&
  !view.reference &&
  !view.compared;

export const hasReferenceArray = ({ layout }: View): boolean => layout !== "program";
