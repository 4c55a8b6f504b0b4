/** Tells Chrome 109, Firefox 115 and Safari 16.4 from older browsers by what the figure needs of them. */
export const isSupported = (): boolean =>
  "DecompressionStream" in globalThis &&
  "OffscreenCanvas" in globalThis &&
  "adoptedStyleSheets" in document &&
  CSS.supports("container-type", "inline-size") &&
  CSS.supports("height", "1svh");

/** Lets the page paint and take input. Timers would do, but browsers slow them down. */
export function yieldToBrowser(): Promise<unknown> {
  if (typeof setImmediate === "function") return new Promise(setImmediate);
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    // There and back, since a single message would run ahead of the timers that fell due meanwhile.
    port1.onmessage = () => port1.postMessage(null);
    port2.onmessage = () => resolve(port2.close());
    port2.postMessage(null);
  });
}

export const isMotionReduced = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
