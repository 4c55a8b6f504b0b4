export type Spot = [x: number, y: number];
export type Size = [width: number, height: number];
/** Half a width and half a height. */
export type Radii = [x: number, y: number];

export const round = (value: number): number => Math.round(value * 10) / 10;

/** A spot as path data writes it. */
export const at = ([x, y]: Spot): string => `${round(x)} ${round(y)}`;

export const between = (a: Spot, b: Spot, share = 0.5): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const distance = (a: Spot, b: Spot): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

export function distanceToSegment(spot: Spot, from: Spot, to: Spot): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((spot[0] - from[0]) * dx + (spot[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(along, 1));
  return Math.sqrt((from[0] + share * dx - spot[0]) ** 2 + (from[1] + share * dy - spot[1]) ** 2);
}

/** The control point of a curve whose middle strays `bend` to the right of its way. */
export function controlOf(from: Spot, to: Spot, bend: number): Spot {
  const stray = (2 * bend) / (distance(from, to) || 1);
  const [x, y] = between(from, to);
  return [x - stray * (to[1] - from[1]), y + stray * (to[0] - from[0])];
}

export function alongCurve(from: Spot, to: Spot, bend: number, share: number): Spot {
  const control = controlOf(from, to, bend);
  return between(between(from, control, share), between(control, to, share), share);
}

/** The spot so far from another, at an angle clockwise from the right. */
export const around = ([x, y]: Spot, angle: number, [reachX, reachY]: Radii): Spot => [
  x + reachX * Math.cos(angle),
  y + reachY * Math.sin(angle),
];

/** An estimate, since scenes have no fonts to measure. Chinese characters are square, and so is @. */
export function textWidth(text: string, fontSize: number): number {
  return (
    [...text].reduce((width, character) => width + (character > "\u2e7f" || character === "@" ? 1 : 0.65), 0) * fontSize
  );
}

/** The start of a line through these spots, up to a share of its length. */
export function partOf(spots: Spot[], share: number): Spot[] {
  if (share >= 1) return spots;
  const lengths = spots.slice(1).map((spot, index) => distance(spots[index] as Spot, spot));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [index, length] of lengths.entries()) {
    if (left < length)
      return [...spots.slice(0, index + 1), between(spots[index] as Spot, spots[index + 1] as Spot, left / length)];
    left -= length;
  }
  return spots;
}

/** Path data for a line through these spots. */
export const polyline = (spots: Spot[]): string => (spots.length ? `M${spots.map(at).join(" ")}` : "");
