import { RootwardError } from "../engine/errors.js";
import { functionsNamed } from "../scene/code/listing.js";
import type { State } from "../scene/state.js";
import { hasPanel, PANELS } from "./view.js";

/** Throws if a node, a function or a panel that the author has named is not in the run. */
export function checkNames(state: State, panels: readonly string[] = []): void {
  const { display, inspector, lang } = state;
  if (panels.includes("index") && !hasPanel(state, "index")) {
    const others = PANELS.filter((panel) => panel !== "index");
    throw new RootwardError({ code: "bad-option", name: "panels", found: "index", allowed: others }, lang);
  }
  const label = display.marks?.find((each) => inspector.nodeLabelled(each) === undefined);
  if (label !== undefined) throw new RootwardError({ code: "no-such-node", found: label }, lang);
  const functions = display.functions ? state.presentation.code.functions(state) : [];
  const found = display.functions?.find((name) => !functionsNamed(functions, name).length);
  const allowed = functions.flatMap(({ names }) => names[0] ?? []);
  if (found) throw new RootwardError({ code: "bad-option", name: "functions", found, allowed }, lang);
}
