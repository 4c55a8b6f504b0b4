// Downloading what runs a program, with its progress, and a failure that says what went wrong.

/** Python or the compiler could not be loaded. */
export class NotLoaded extends Error {}

export class NotFound extends NotLoaded {}

/** A page that is opened from disk cannot start a worker. */
export class OpenedFromDisk extends NotLoaded {}

/** What a run is waiting for. */
export type Activity = { kind: "loading"; share: number; bytes: number } | { kind: "compiling" | "running" };

/** A download that brings nothing for so long has failed. */
const STALL_MS = 30_000;

export async function download(
  address: string,
  signal: AbortSignal,
  { onBytes, stallMs = STALL_MS }: { onBytes?: (count: number) => void; stallMs?: number } = {},
): Promise<Response> {
  if (location.protocol === "file:") throw new OpenedFromDisk();
  const stalling = new AbortController();
  const giveUp = (): void => stalling.abort(new Error("timed out"));
  let timer = setTimeout(giveUp, stallMs);
  signal.addEventListener("abort", () => stalling.abort());
  try {
    // A host may let a browser keep an earlier release's file under the same address.
    const { ok, status, body, headers } = await fetch(address, { signal: stalling.signal, cache: "no-cache" });
    if (status === 404) throw new NotFound(`${address}: HTTP 404`);
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    const reader = body.getReader();
    const chunks: BlobPart[] = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, stallMs);
      chunks.push(chunk.value);
      onBytes?.(chunk.value.length);
    }
    return new Response(new Blob(chunks), { headers });
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof NotFound ? error : new NotLoaded(`${address}: ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}

/** Downloads the files that have these names and sizes. */
export async function downloadAll(
  sizes: Record<string, number>,
  addressOf: (name: string) => string,
  signal: AbortSignal,
  report: (activity: Activity) => void,
): Promise<Record<string, Blob>> {
  const bytes = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const others = new AbortController();
  signal.addEventListener("abort", () => others.abort(signal.reason));
  let arrived = 0;
  const onBytes = (count: number): void => {
    arrived += count;
    report({ kind: "loading", share: Math.min(arrived / bytes, 1), bytes });
  };
  const fileOf = async ([name, size]: [string, number]): Promise<[string, Blob]> => {
    const blob = await (await download(addressOf(name), others.signal, { onBytes })).blob();
    // A school's filter may send a page of its own.
    if (blob.size !== size) throw new NotLoaded(`${addressOf(name)}: ${blob.size} / ${size} B`);
    return [name, blob];
  };
  onBytes(0);
  return Object.fromEntries(await Promise.all(Object.entries(sizes).map(fileOf)).finally(() => others.abort()));
}
