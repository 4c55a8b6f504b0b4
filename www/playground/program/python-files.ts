// Downloading Python, with its progress, and a failure that says what went wrong.

/** Python could not be loaded. */
export class NoPython extends Error {}

export interface PythonFiles {
  /** The worker's, and the content policy that the host has sent with it. */
  script: string;
  policy: string;
  files: Record<string, ArrayBuffer>;
}

export const WORKER_ADDRESS = "python/worker.js";
/** A download that brings nothing for so long has failed. */
const STALL_MS = 30_000;

async function download(address: string, signal: AbortSignal, onBytes: (count: number) => void): Promise<Response> {
  const stalling = new AbortController();
  const giveUp = (): void => stalling.abort(new Error("timed out"));
  let timer = setTimeout(giveUp, STALL_MS);
  signal.addEventListener("abort", () => stalling.abort());
  try {
    const { ok, status, body, headers } = await fetch(address, { signal: stalling.signal });
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    const reader = body.getReader();
    const chunks: BlobPart[] = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
      chunks.push(chunk.value);
      onBytes(chunk.value.length);
    }
    return new Response(new Blob(chunks), { headers });
  } catch (error) {
    signal.throwIfAborted();
    throw new NoPython(`${address}: ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}

/** `onProgress` gets the share that has arrived. */
export async function downloadPython(signal: AbortSignal, onProgress: (share: number) => void): Promise<PythonFiles> {
  const total = Object.values(PYTHON_FILES).reduce((sum, bytes) => sum + bytes);
  let arrived = 0;
  const count = (bytes: number): void => {
    arrived += bytes;
    onProgress(Math.min(arrived / total, 1));
  };
  const fileOf = async ([name, length]: [string, number]): Promise<[string, ArrayBuffer]> => {
    const bytes = await (await download(`python/${name}`, signal, count)).arrayBuffer();
    // A school's filter may send a page of its own, and Pyodide would wait on that for ever.
    if (bytes.byteLength !== length) throw new NoPython(`python/${name}: ${bytes.byteLength} / ${length} B`);
    return [name, bytes];
  };
  const [worker, ...files] = await Promise.all([
    download(WORKER_ADDRESS, signal, () => undefined),
    ...Object.entries(PYTHON_FILES).map(fileOf),
  ]);
  const policy = worker.headers.get("content-security-policy") ?? "";
  return { script: await worker.text(), policy, files: Object.fromEntries(files) };
}
