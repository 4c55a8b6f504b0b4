// Loading the runs that a figure shows, in pieces short enough to keep the page alive.

import { RootwardError } from "../engine/errors.js";
import { instantiate } from "../engine/instance.js";
import { load, measure } from "../engine/load.js";
import type { LoadOptions } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import { yieldToBrowser } from "../support/browser.js";
import type { Language } from "../support/language.js";
import type { Position } from "./source.js";

/** A forest of fewer nodes is drawn from scratch in one short task. */
const LARGE_FOREST = 50_000;

/** A second run that stands beside the first, and follows it. */
export interface Reference {
  run: Run;
  /** The first run's node for each of this one's board, or -1. It is empty unless its forest can be drawn there. */
  placement: Int32Array;
}

export const isLarge = (run: Run): boolean => run.inspector.facts.nodes >= LARGE_FOREST;

/** All of a page's figures wait for the one engine, and would otherwise load in the task in which it starts. */
export async function waitForTurn(lang: Language): Promise<void> {
  await instantiate(lang);
  await yieldToBrowser();
}

/** Builds the pictures' caches a piece at a time. */
export async function prepare(run: Run, { move }: Position): Promise<void> {
  if (!isLarge(run)) return;
  const { inspector } = run;
  await yieldToBrowser();
  run.seek(move);
  do await yieldToBrowser();
  while (!inspector.preparePictures());
  // In turn, these build the tints and the grid's drawn edges.
  for (const build of [() => inspector.describe([]), () => inspector.gridStrokes([0], 0)]) {
    await yieldToBrowser();
    build();
  }
  await yieldToBrowser();
}

/** A second strategy that hits the hop limit is still worth seeing up to there. */
export async function loadToLimit(text: string, options: LoadOptions): Promise<Run> {
  try {
    return await load(text, options);
  } catch (error) {
    if (!(error instanceof RootwardError && error.move)) throw error;
    return load(text, { ...options, upTo: error.move - 1 });
  }
}

/** What is wrong with the moves that a run has left out, if anything. */
export async function errorPastCut(text: string, run: Run, options: LoadOptions): Promise<RootwardError | undefined> {
  if (!run.inspector.facts.isCut) return undefined;
  try {
    await measure(text, { ...options, ...run.strategy, format: run.format, case: run.case, upTo: undefined });
    return undefined;
  } catch (error) {
    if (error instanceof RootwardError) return error;
    throw error;
  }
}
