import { at, box, path, radiiFor, tag, text } from "../glyphs.js";
import { operandsOf } from "../scene.js";
import { setsInView } from "./members.js";
import { RelationBoard } from "./relation.js";

const TOP = 42;
const LEAST_ROW = 31;

/** The places to show of a column: the wanted ones, then their neighbours while there is room. A gap takes a row. */
function placesToShow(wanted: number[], length: number, rows: number): number[] {
  const sorted = (places: number[]): number[] =>
    [...new Set(places)].filter((place) => place >= 0 && place < length).sort((a, b) => a - b);
  const cost = (places: number[]): number =>
    places.length + places.filter((place, index) => index && place - 1 !== places[index - 1]).length;
  let places = sorted([0, length - 1, ...wanted]);
  for (let radius = 1; radius < rows; radius++) {
    for (const place of [...wanted, 0].flatMap((centre) => [centre - radius, centre + radius])) {
      if (cost(sorted([...places, place])) <= rows) places = sorted([...places, place]);
    }
  }
  return places;
}

/** Columns of ships, each with its head at the top. */
export class GalaxyBoard extends RelationBoard {
  protected place(): void {
    const { scene, width, height } = this;
    const { step, words } = scene;
    this.radii = radiiFor(scene, [scene.facts.nodes - 1], 12);
    const leastPitch = 2 * this.radii[0] + 26;
    const sets = setsInView(scene, Math.max(2, Math.floor((width - 40) / leastPitch)), scene.facts.nodes <= 40);
    const pitch = Math.min((width - 40) / sets.length, leastPitch + 30);
    const rows = Math.floor((height - TOP - 18) / LEAST_ROW) + 1;
    const row = Math.min(42, (height - TOP - 18) / (Math.min(scene.facts.nodes, rows) - 1));
    this.backdrop.push(text([12, 12], `↑ ${words.head}`, "small start"));
    for (const [index, { root, byValue }] of sets.entries()) {
      const x = width / 2 + (index - (sets.length - 1) / 2) * pitch;
      let first = 0;
      while (byValue.has(first - 1)) first--;
      const named = [...operandsOf(scene), root];
      const wanted = [...byValue].flatMap(([value, [node]]) => (named.includes(node as number) ? [value - first] : []));
      let [y, previous] = [TOP - row, -1];
      const gaps = [];
      for (const place of placesToShow(wanted, byValue.size, rows)) {
        if (place > previous + 1) {
          y += row;
          gaps.push(tag([x, y], `+${place - previous - 1}`, "fold"));
        }
        y += row;
        previous = place;
        this.spots.set(byValue.get(first + place)?.[0] as number, [x, y]);
      }
      this.backdrop.push(box([x, (TOP + y) / 2], [this.radii[0] + 7, (y - TOP) / 2 + 19], "pen", 18), gaps);
    }
    const [from, to] = operandsOf(scene).map((node) => this.spots.get(node));
    if (step?.kind !== "distance" || !from || !to) return;
    const side = from[0] + this.radii[0] + 20;
    this.backdrop.push(
      path(`M${at(from)}H${side}V${to[1]}H${to[0]}`, "bracket"),
      tag([side, (from[1] + to[1]) / 2], `${step.between}`, "lit"),
    );
  }
}
