/** The wasm, gzipped and then in base64. A server's own gzip wins back what base64 adds. */
declare const GZIPPED_WASM: string;
declare const VERSION: string;
/** The files in `python/` that Pyodide needs, and the bytes of each. */
declare const PYTHON_FILES: Record<string, number>;

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"]>;
  export default create;
}

/** The version of `@yowasp/clang` whose script the C++ worker holds. */
declare const CLANG_VERSION: string;
