// Takes from a worker every way to reach the network, the page or storage. What is not listed here goes.

const KEPT = new Set(
  `globalThis self undefined NaN Infinity Object Array String Number Boolean Symbol BigInt Date RegExp Promise Proxy
  Reflect JSON Math Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator Error TypeError RangeError SyntaxError
  ReferenceError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array parseInt parseFloat isNaN isFinite TextDecoder TextEncoder
  WebAssembly console crypto performance Function setTimeout clearTimeout`.split(/\s+/),
);

export function confine(): void {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope))
    for (const name of Object.getOwnPropertyNames(scope)) if (!KEPT.has(name)) Reflect.deleteProperty(scope, name);
}
