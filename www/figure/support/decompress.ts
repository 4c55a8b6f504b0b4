/** Throws a `RangeError` as soon as the result is over `mostBytes`. */
export async function decompress(
  bytes: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  mostBytes = Number.POSITIVE_INFINITY,
): Promise<Blob> {
  // A `Response` could collect the stream, but has no limit, and Node takes 30 ms to load that class.
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new RangeError(`More than ${mostBytes} bytes`);
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}
