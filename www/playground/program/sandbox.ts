// The second wall round a program. The first is inside the worker, and holds only if it has missed nothing. This one is
// the browser's: a content policy that allows no request, in a frame that has no origin and so no storage.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

/** A worker that is made from a blob takes over the policy of the frame that has made it. */
const FRAME = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>
onmessage = ({ data, ports: [page] }) => {
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  const { port1, port2 } = new MessageChannel();
  worker.onerror = (event) => (event.preventDefault(), page.postMessage(event.message));
  worker.postMessage(null, [port2]);
  page.postMessage(null, [port1]);
};
</script>`;

/** After so long, a frame that has not answered is taken to be blocked. */
const ANSWER_MS = 5000;

const restrictsScripts = (policy: string): boolean => /\b(default|script|worker|child|frame)-src\b/i.test(policy);

/**
 * Starts a worker, gives `onPort` the way to it, and returns the function that ends it.
 * `address` is where the script came from, and `policy` is the one that came with it. A host's own policy holds in the
 * frame too, and keeps it from starting. The worker is then started from its address, with that policy as its wall.
 */
export function startSandbox(
  { script, address, policy }: { script: string; address: string; policy: string },
  onPort: (port: MessagePort) => void,
  onError: (message: string | undefined) => void,
): () => void {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const startOutside = (): void => {
    const { port1, port2 } = new MessageChannel();
    frame.remove();
    worker = new Worker(address);
    worker.onerror = ({ message }) => onError(message);
    worker.postMessage(null, [port2]);
    onPort(port1);
  };
  frame.sandbox.add("allow-scripts");
  frame.onload = () => {
    const { port1, port2 } = new MessageChannel();
    timer = setTimeout(startOutside, ANSWER_MS);
    port1.onmessage = ({ data, ports: [port] }) => {
      clearTimeout(timer);
      if (port) onPort(port);
      else onError(data);
    };
    frame.contentWindow?.postMessage(script, "*", [port2]);
  };
  if (restrictsScripts(policy)) startOutside();
  else document.body.append(frame);
  return () => {
    clearTimeout(timer);
    frame.remove();
    worker?.terminate();
  };
}
