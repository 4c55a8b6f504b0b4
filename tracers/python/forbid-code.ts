// `import()` is syntax and cannot be taken away, so every way to turn text into code is. The worker imports this
// before Pyodide, which can then keep no reference to the real ones.

function refuse(): never {
  throw new TypeError("A program that Rootward runs cannot make JavaScript.");
}

const wait = setTimeout;
for (const kind of [() => 0, async () => 0, function* () {}, async function* () {}])
  Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: refuse });
Object.assign(globalThis, {
  Function: Object.assign(refuse, { prototype: Function.prototype }),
  eval: refuse,
  importScripts: refuse,
  setInterval: refuse,
  setTimeout: (call: () => void, delay: number) => wait(() => call(), delay),
});
