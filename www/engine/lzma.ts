/** The encoder's `lc`, in `bindgen/src/main.rs`. Its `lp` and `pb` are 0. */
const CONTEXT_BITS = 4;
const HALF = 1024;

/**
 * Unpacks the bundled wasm, a bare LZMA stream. That is 13 kB smaller than deflate,
 * and a decoder for one set of parameters and trusted input is a fraction of a library's size.
 */
export function unpack(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  let [range, code, read] = [2 ** 32 - 1, 0, 0];
  const shiftIn = (): void => {
    code = code * 256 + (packed[read++] ?? 0);
  };
  const model = (length: number): Uint16Array => new Uint16Array(length).fill(HALF);

  /** Takes the lower or the upper part of the range. */
  const split = (bound: number, upper: number): number => {
    const bit = code >= bound ? 1 : 0;
    range = bit ? upper : bound;
    code -= bit * bound;
    if (range < 1 << 24) {
      range *= 256;
      shiftIn();
    }
    return bit;
  };
  const bitOf = (odds: Uint16Array, index: number): number => {
    const zero = odds[index] as number;
    const bound = (range >>> 11) * zero;
    const bit = split(bound, range - bound);
    odds[index] = bit ? zero - (zero >> 5) : zero + ((2 * HALF - zero) >> 5);
    return bit;
  };
  const tree = (odds: Uint16Array, base: number, bits: number, lowFirst = false): number => {
    let [node, reversed] = [1, 0];
    for (let place = 0; place < bits; place++) {
      const bit = bitOf(odds, base + node);
      node = 2 * node + bit;
      reversed |= bit << place;
    }
    return lowFirst ? reversed : node - (1 << bits);
  };
  const lengthOf = (odds: Uint16Array): number =>
    bitOf(odds, 0) ? (bitOf(odds, 8) ? 18 + tree(odds, 16, 8) : 10 + tree(odds, 8, 3)) : 2 + tree(odds, 0, 3);

  const [literals, choices, slots, near] = [model(0x300 << CONTEXT_BITS), model(6 * 12), model(4 * 64), model(128)];
  const [aligned, newLengths, repeatLengths] = [model(16), model(272), model(272)];
  const output = new Uint8Array(size);
  const recent = [0, 0, 0, 0];
  let [written, state] = [0, 0];
  const choice = (kind: number): number => bitOf(choices, kind * 12 + state);
  const matched = (): number => output[written - (recent[0] as number) - 1] as number;

  const literal = (): number => {
    const base = 0x300 * ((output[written - 1] ?? 0) >> (8 - CONTEXT_BITS));
    // Just after a match, the byte that would have continued it is a hint until the first bit that differs.
    let [node, hint, trusted] = [1, state < 7 ? 0 : matched(), state < 7 ? 0 : 0x100];
    while (node < 0x100) {
      hint <<= 1;
      const bit = bitOf(literals, base + trusted + (hint & trusted) + node);
      trusted &= bit ? hint : ~hint;
      node = 2 * node + bit;
    }
    return node;
  };
  const distance = (length: number): number => {
    const slot = tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + tree(near, base - slot, bits, true);
    let middle = 0;
    for (let left = bits - 4; left > 0; left--) middle = 2 * middle + split(range >>> 1, range >>> 1);
    return base + 16 * middle + tree(aligned, 0, 4, true);
  };

  while (read < 5) shiftIn();
  while (written < size) {
    if (!choice(0)) {
      output[written] = literal();
      written++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let length: number;
    if (choice(1)) {
      const which = choice(2) && (choice(3) ? 2 + choice(4) : 1);
      recent.unshift(...recent.splice(which, 1));
      length = which || choice(5) ? lengthOf(repeatLengths) : 1;
      state = state >= 7 ? 11 : length === 1 ? 9 : 8;
    } else {
      length = lengthOf(newLengths);
      recent.unshift(distance(length));
      recent.pop();
      state = state < 7 ? 7 : 10;
    }
    for (const end = written + length; written < end; written++) output[written] = matched();
  }
  return output;
}
