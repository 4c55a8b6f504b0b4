import { diagram, enclosure } from "../../scene/board/diagram.js";
import { at, type Radii, type Spot } from "../../scene/geometry.js";
import { foldTag, litTag, radiiFor, smallType, tag } from "../../scene/glyphs.js";
import { setsInView } from "../../scene/members.js";
import type { Scene, Stage } from "../../scene/scene.js";
import { box, path, type Shapes, text } from "../../scene/shapes.js";
import { words } from "./words.js";

const TOP = 42;
const LEAST_ROW = 31;

/** Each place takes a row, and so does each gap between them. */
const rowsOf = (places: number[]): number =>
  places.length + places.filter((place, index) => index && place - 1 !== places[index - 1]).length;

/** The places to show of a column: its ends and the wanted ones, then their neighbours while there is room. */
function placesToShow(wanted: number[], length: number, rows: number): number[] {
  const sorted = (places: number[]): number[] =>
    [...new Set(places)].filter((place) => place >= 0 && place < length).sort((a, b) => a - b);
  let places = sorted([0, length - 1, ...wanted]);
  for (let radius = 1; radius < rows; radius++) {
    for (const place of [...wanted, 0].flatMap((centre) => [centre - radius, centre + radius])) {
      if (rowsOf(sorted([...places, place])) <= rows) places = sorted([...places, place]);
    }
  }
  return places;
}

/** A bracket beside two ships, with the number between them. */
function bracket({ state: { step, operands }, theme }: Stage, spots: Map<number, Spot>, radii: Radii): Shapes {
  const [from, to] = operands.map((node) => spots.get(node));
  if (step?.kind !== "distance" || !from || !to) return undefined;
  const side = from[0] + radii[0] + 20;
  return [
    path(`M${at(from)}H${side}V${to[1]}H${to[0]}`, { stroke: theme.accent, strokeWidth: 2 }),
    tag(theme, [side, (from[1] + to[1]) / 2], `${step.between}`, litTag(theme)),
  ];
}

/** Columns of ships, each with its head at the top. */
export function galaxyScene(stage: Stage): Scene {
  const { state, theme } = stage;
  const [width, height] = stage.size;
  const radii = radiiFor(state, [state.facts.nodes - 1], 12);
  const spots = new Map<number, Spot>();
  const leastPitch = 2 * radii[0] + 26;
  const sets = setsInView(state, Math.max(2, Math.floor((width - 40) / leastPitch)), state.facts.nodes <= 40);
  const pitch = Math.min((width - 40) / sets.length, leastPitch + 30);
  const rows = Math.floor((height - TOP - 18) / LEAST_ROW) + 1;
  const columns = sets.map(({ root, byValue }, index) => {
    const x = width / 2 + (index - (sets.length - 1) / 2) * pitch;
    // In the middle of quick-find's scan a column has holes, so its ships are taken in order, and not by their offsets.
    const ships = [...byValue].sort(([a], [b]) => a - b).flatMap(([, nodes]) => nodes);
    const wanted = [...state.operands, root].map((node) => ships.indexOf(node)).filter((place) => place >= 0);
    const places = placesToShow(wanted, ships.length, rows);
    const row = Math.min(42, (height - TOP - 18) / (Math.max(Math.min(state.facts.nodes, rows), rowsOf(places)) - 1));
    let y = TOP - row;
    let previous = -1;
    const gaps = [];
    for (const place of places) {
      if (place > previous + 1) {
        y += row;
        gaps.push(tag(theme, [x, y], `+${place - previous - 1}`, foldTag));
      }
      y += row;
      previous = place;
      spots.set(ships[place] as number, [x, y]);
    }
    return [box([x, (TOP + y) / 2], [radii[0] + 7, (y - TOP) / 2 + 19], enclosure(theme), 18), gaps];
  });
  const head = text([12, 12], `↑ ${words[state.lang].head}`, { ...smallType(theme), anchor: "start" });
  return diagram(stage, [head, columns, bracket(stage, spots, radii)], spots, radii);
}
