import type { UnionFindElement } from "rootward";
import { findBadOption } from "../../figure/engine/options.js";
import { forget, recall, store } from "../../figure/support/preferences.js";
import { TERMS } from "../state.js";

/** Gives the figure the book, the code language and the pointers that were chosen last, and remembers each new choice. */
export function rememberTerms(figure: UnionFindElement): { ignoreChanges(): void } {
  for (const name of TERMS) {
    const value = recall(`rootward.${name}`);
    if (value && !findBadOption({ [name]: value })) figure.setAttribute(name, value);
  }
  const choices = new MutationObserver((changes) => {
    for (const { attributeName: name } of changes) {
      const value = figure.getAttribute(name as string);
      if (value) store(`rootward.${name}`, value);
      else forget(`rootward.${name}`);
    }
  });
  choices.observe(figure, { attributeFilter: [...TERMS] });
  return { ignoreChanges: () => choices.takeRecords() };
}
