// Clang's package fetches its own files, with the `fetch` that it finds when it is imported. The worker imports this
// first, so that it gets the files that the page has given, and can reach nothing else.

/** They are gzipped. */
export const givenFiles = new Map<string, Blob>();

globalThis.fetch = async (address) => {
  const packed = givenFiles.get(`${address}`.split("/").at(-1) ?? "");
  const unpacked = packed?.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "content-type": "application/wasm" } });
};
