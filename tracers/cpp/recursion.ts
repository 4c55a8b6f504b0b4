// Telling a recursion that would overflow any stack from one that is only too deep for ours.

import type { Log } from "./files.js";
import type { Site } from "./rewrite.js";

/** The function that is entered again with the same arguments, with no write since, and never returns. */
export function endlessCall(sites: Site[], { events }: Log): Site | undefined {
  const open: { signature: string; site: Site; isRepeat: boolean }[] = [];
  let sinceWrite = new Set<string>();
  let values = "";
  for (let start = 0; start < events.length; start += 4) {
    const index = events[start] as number;
    const site = sites[index] as Site;
    const signature = `${index}${values}`;
    if (site.kind === "call") {
      open.push({ signature, site, isRepeat: values !== "" && sinceWrite.has(signature) });
      sinceWrite.add(signature);
    } else if (site.kind === "return") sinceWrite.delete(open.pop()?.signature ?? "");
    else if (site.kind === "write" || site.kind === "update") sinceWrite = new Set();
    values = site.kind === "variable" ? `${values} ${events[start + 3]}` : "";
  }
  return open.find(({ isRepeat }) => isRepeat)?.site;
}
