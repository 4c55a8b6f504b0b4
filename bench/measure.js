/**
 * @param {number[]} samples
 * @param {number} share
 */
export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.floor((samples.length - 1) * share)] ?? Number.NaN;

/** @param {() => unknown} work */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * The median time of each piece of work. They take turns, so that a slow spell of the machine hits all alike.
 * @param {number} rounds
 * @param {(() => unknown)[]} works
 */
export async function race(rounds, ...works) {
  const samples = works.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) samples[index]?.push(await time(work));
  }
  return samples.map((times) => percentile(times, 0.5));
}

/** @param {number | undefined} value */
export const figure = (value = Number.NaN) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * @param {string} work
 * @param {number | undefined} ours
 * @param {string} peerName
 * @param {number | undefined} peer
 * @param {string} target
 */
export function compared(work, ours = 0, peerName, peer = 0, target, unit = "ms") {
  row(work, `${figure(ours)} ${unit}`, `${peerName}: ${figure(peer)} ${unit}`, `${figure(ours / peer)}×`, target);
}
