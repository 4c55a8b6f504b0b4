import { type ArrowStyle, arrow, arrowGlyph } from "../../scene/arrows.js";
import { diagram, enclosure } from "../../scene/board/diagram.js";
import { cheapest, clearBend, type Footprint, intrusion, labelsIn, pill, plate } from "../../scene/clearance.js";
import { alongCurve, type Radii, type Size, type Spot } from "../../scene/geometry.js";
import { foldTag, litTag, radiiFor, smallType, tag, tagRadii } from "../../scene/glyphs.js";
import { type Members, setsInView } from "../../scene/members.js";
import type { Scene, Stage } from "../../scene/scene.js";
import { box, type Shapes, text } from "../../scene/shapes.js";
import { words } from "./words.js";

/** In a narrower room, the names of the two lower pens take two lines each. */
const WIDTH_FOR_NAMES = 230;
const LINE = 13;

/** One set as three pens in a ring. It adds its animals to `spots`. */
function ring(
  { state, theme }: Stage,
  { root, byValue }: Members,
  [x, y]: Spot,
  [roomX, roomY]: Size,
  radii: Radii,
  spots: Map<number, Spot>,
): Shapes {
  const { kinds, eats } = words[state.lang];
  const [pitchX, pitchY] = [2 * radii[0] + 10, 34];
  const columns = Math.max(1, Math.min(3, Math.floor((roomX / 2 - 36) / pitchX)));
  // A pen has at least two places: one for an animal, and one for the count of the rest.
  const rows = roomY > 290 || columns === 1 ? 2 : 1;
  const half: Radii = [(columns * pitchX) / 2 + 4, (rows * pitchY) / 2 + 4];
  const spreadX = Math.min(roomX / 2 - half[0] - 8, half[0] + 44);
  const extraLine = roomX < WIDTH_FOR_NAMES ? LINE : 0;
  const spreadY = Math.min((roomY - extraLine) / 2 - half[1] - 20, half[1] + 46);
  const pens: Spot[] = [
    [x, y - spreadY - extraLine / 2],
    [x + spreadX, y + spreadY - extraLine / 2],
    [x - spreadX, y + spreadY - extraLine / 2],
  ];
  return pens.map((pen, value) => {
    const all = byValue.get(value) ?? [];
    const fits = all.length > columns * rows ? columns * rows - 1 : all.length;
    const wanted = [...state.operands, root].filter((node) => all.includes(node));
    const shown = [...new Set([...wanted, ...all.slice(0, fits)])].slice(0, Math.max(fits, 1)).sort((a, b) => a - b);
    const slots = Math.min(all.length, columns * rows);
    const across = Math.min(slots, columns);
    const slot = (index: number): Spot => [
      pen[0] + ((index % across) - (across - 1) / 2) * pitchX,
      pen[1] + (Math.floor(index / across) - (Math.ceil(slots / across) - 1) / 2) * pitchY,
    ];
    for (const [index, node] of shown.entries()) spots.set(node, slot(index));
    const name = `${value}: ${kinds[value]}`;
    const lines = value && extraLine ? name.split(/ (?=\S+$)/) : [name];
    const toPrey = arrow(pen, pens[(value + 2) % 3] as Spot, 0, [half[0] + 4, half[1] + 8], 2);
    return [
      arrowGlyph(toPrey, { color: theme.edge, width: 2.5 }),
      box(pen, half, enclosure(theme), 12),
      lines.map((line, index) =>
        text([pen[0], pen[1] + (value ? 1 : -1) * (half[1] + 10) + LINE * index], line, smallType(theme)),
      ),
      toPrey && value === 1 && text([toPrey.middle[0] + 24, toPrey.middle[1] - 4], eats, smallType(theme)),
      shown.length < all.length && tag(theme, slot(shown.length), `+${all.length - shown.length}`, foldTag),
    ];
  });
}

/** The claim that is being tested, until it has become a link. */
function claim({ state, theme, size }: Stage, spots: Map<number, Spot>, radii: Radii, labels: Footprint[]): Shapes {
  const { opening } = state.focus;
  const kind = state.step?.kind;
  const [from, to] = state.operands.map((node) => spots.get(node));
  if (!kind || opening?.kind !== "claim" || !from || !to || kind === "link" || kind === "rank") return undefined;
  const obstacles = [...labels, ...[...spots.values()].map((spot) => pill(spot, radii))];
  const bend = clearBend(from, to, [16, -16, 32, -32, 48, -48], obstacles, size);
  const shape = arrow(from, to, bend, radii, 8);
  const verdict =
    kind === "contradiction" ? { role: "claim false", color: theme.one } : { role: "claim", color: theme.accent };
  const style: ArrowStyle = { ...verdict, width: 3, dash: [6, 6], isHeadless: !opening.claimed };
  const question = `${opening.claimed ? words[state.lang].eats : "="} ?`;
  // Between two animals in one pen there is no room, so it may have to stand off the curve.
  const places = [1, 2, -2, 3].flatMap((times) =>
    [0.5, 0.4, 0.6, 0.3, 0.7].map((share) => alongCurve(from, to, times * bend, share)),
  );
  const place = cheapest(places, (spot) => intrusion(plate(spot, tagRadii(question)), obstacles, size, 2));
  return shape && [arrowGlyph(shape, style), tag(theme, place, question, litTag(theme))];
}

/** Each set as three kinds in a ring. Which kind is which is unknown, so they are named from the root's. */
export function foodChainScene(stage: Stage): Scene {
  const { state } = stage;
  const [width, height] = stage.size;
  const sets = setsInView(state, 2, state.move === 0);
  const isSideBySide = width > height * 1.15 && sets.length > 1;
  const [roomX, roomY] = isSideBySide ? [width / 2, height] : [width, height / Math.max(sets.length, 1)];
  const radii = radiiFor(state, [state.facts.nodes - 1], 12);
  const spots = new Map<number, Spot>();
  const rings = sets.map((set, index) => {
    const centre: Spot = isSideBySide ? [roomX * (index + 0.5), roomY / 2] : [roomX / 2, roomY * (index + 0.5)];
    return ring(stage, set, centre, [roomX, roomY], radii, spots);
  });
  return diagram(stage, [rings, claim(stage, spots, radii, labelsIn(rings))], spots, radii);
}
