// One figure of a post, as the frames of its picture.

import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { attributesFrom, inputNamedBy, isOn, OBSERVED_ATTRIBUTES } from "../../www/figure/attributes.js";
import { explain, RootwardError, type Warning } from "../../www/figure/engine/errors.js";
import { load, readFile } from "../../www/figure/engine/load.js";
import { PACES } from "../../www/figure/engine/options.js";
import { checkInputSize } from "../../www/figure/engine/task.js";
import { type Frame, type FrameRequest, renderFrames } from "../../www/figure/export/frames.js";
import type { Language } from "../../www/figure/support/language.js";
import type { cli } from "../locales/en.js";
import { CannotRun, reasonFor } from "../output.js";
import type { WrittenFigure } from "./figure.js";

const OF_ANY_TAG = /^(id|class|style|title|slot|part|hidden|role|tabindex|dir|markdown|(data-|aria-|on).+)$/;

/** `src` is an address, as the page's own server would read it. Nothing is fetched. */
function bytesAt(src: string, pagePath: string, words: typeof cli): Uint8Array {
  if (/^([a-z][\w+.-]*:|\/)/i.test(src)) throw new CannotRun(words.convert.notRelative(src));
  try {
    const file = new URL(src, pathToFileURL(pagePath));
    checkInputSize(statSync(file).size, words.lang);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof RootwardError
      ? error
      : new CannotRun(`${src}: ${words.unreadable(reasonFor(error, words))}`);
  }
}

/** A range with too many steps goes by moments, or by moves. */
async function atPaceThatFits(request: FrameRequest, loadRun: typeof load): Promise<Frame[]> {
  const paces = PACES.slice(PACES.indexOf(request.attributes.pace ?? "step"));
  let failure: unknown;
  for (const pace of paces) {
    try {
      return await renderFrames({ ...request, attributes: { ...request.attributes, pace } }, loadRun);
    } catch (error) {
      if (!(error instanceof RootwardError && error.code === "too-many-steps")) throw error;
      failure = error;
    }
  }
  throw failure;
}

/** The frames, and what the author should be warned of. With `isStill`, a range is not animated. */
export async function draw(
  figure: WrittenFigure,
  lang: Language,
  pagePath: string,
  words: typeof cli,
  isStill = false,
): Promise<{ frames: Frame[]; warnings: string[] }> {
  if (!figure.isClosed) throw new CannotRun(words.convert.unclosed);
  const attributes = attributesFrom(figure.attributes);
  const named = await inputNamedBy(figure.attributes, attributes, (src) => readFile(bytesAt(src, pagePath, words)));
  const plays = isOn({ getAttribute: (name) => figure.attributes[name] ?? null }, "autoplay");
  const { from, to } = attributes;
  const hasRange = (from ?? to) !== undefined && (from ?? 0) !== to;
  const request: FrameRequest = {
    text: named?.text ?? figure.text,
    attributes: { ...attributes, layout: attributes.layout ?? "inline", format: named?.format ?? attributes.format },
    base: named?.strategy,
    lang,
    kind: (hasRange || plays) && !isStill ? "animation" : "still",
  };
  let ofInput: Warning[] | undefined;
  const frames = await atPaceThatFits(request, async (...order) => {
    const run = await load(...order);
    ofInput ??= run.warnings;
    return run;
  });
  const unknown = Object.keys(figure.attributes).filter(
    (name) => !OBSERVED_ATTRIBUTES.includes(name) && !OF_ANY_TAG.test(name),
  );
  const said = [...(named?.warnings ?? []), ...(ofInput ?? [])].map(({ line, column, details }) =>
    words.convert.inInput(line, column, explain(details, words.lang)),
  );
  const hidden = figure.hasHiddenSettings ? [words.convert.hiddenSettings] : [];
  return { frames, warnings: [...unknown.map(words.convert.unknown), ...hidden, ...said] };
}
