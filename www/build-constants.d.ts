/** The wasm in LZMA and then base64, and its size unpacked. Gzip wins back what base64 adds. */
declare const PACKED_WASM: string;
declare const WASM_SIZE: number;
declare const VERSION: string;
