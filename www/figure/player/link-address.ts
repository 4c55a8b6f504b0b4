// The address of a link that drives a figure: `#ID:AT`, `#ID:AT:5,7` or `#ID::5`.

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Undefined for an address with no colon. */
export function readLink(hash: string): { fragment: string; id: string; at: string; marks: string } | undefined {
  const fragment = decoded(hash.slice(1));
  const [id = "", at, ...marks] = fragment.split(":");
  return at === undefined ? undefined : { fragment, id, at: at.trim().toLowerCase(), marks: marks.join(":") };
}
