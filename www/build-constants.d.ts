/** The wasm, gzipped and then in base64. A server's own gzip wins back what base64 adds. */
declare const GZIPPED_WASM: string;
declare const VERSION: string;
declare const GZIPPED_CHECKER: string;
/** Of the files that Pyodide fetches. */
declare const PYTHON_BYTES: number;
