import type { Pixels } from "../../engine/inspector.js";
import { cache } from "../../support/remembered.js";
import type { Raster } from "../shapes.js";
import type { Frame, Plane } from "./plane.js";

// The colours are written 0xAABBGGRR. The tints are the themes', at a lightness that reads on both.
const LONE = 0x38909090;
const STONES = [0xff261f1c, 0xffffffff];
const TINTS = [0xffe07a8f, 0xff85b842, 0xffa678e0, 0xffdba54d, 0xff47b87f, 0xffd470c2, 0xffe08f6b, 0xffadb83d];
const COLORS = Uint32Array.of(LONE, ...STONES, ...TINTS);

/** Each run's last image, since most steps change no pixel of it. */
const images = cache<Pixels>();

/** The sets of a board in their tints, one pixel a point or fewer, for when there are too many to draw. */
export function rasterOf({ state, theme, area, scale, toScreen }: Frame, { raster = {} }: Plane): Raster {
  const stride = Math.ceil(1 / scale);
  const edges = scale >= (raster.edgesFrom ?? Number.POSITIVE_INFINITY);
  const key = [edges || raster.showsPieces ? state.move : 0, state.sets, area, stride, edges].join(" ");
  const image = images(state.facts, () => state.inspector.raster(area, stride, edges, COLORS), key);
  const from = toScreen([area[1] - 0.5, area[0] - 0.5]);
  const to = toScreen([area[3] + 0.5, area[2] + 0.5]);
  // With edges, a dot is the top left of four pixels.
  const shift = edges ? scale / 4 : 0;
  return {
    kind: "raster",
    corner: [from[0] + shift, from[1] + shift],
    size: [to[0] - from[0], to[1] - from[1]],
    image,
    background: raster.background && theme[raster.background],
  };
}
