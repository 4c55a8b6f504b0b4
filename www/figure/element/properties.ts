// Every attribute is also a property, which is how frameworks and scripts would rather set it.

import { BOOLEAN_ATTRIBUTES, isOn, OBSERVED_ATTRIBUTES } from "../attributes.js";

const NUMBERS = ["case", "up-to", "from", "to"];

export const propertyFor = (attribute: string): string => attribute.replace("-t", "T");

/** Nothing and `false` remove the attribute, and `true` leaves it bare. */
export function reflect(element: Element, attribute: string, value: unknown): void {
  const isOff = BOOLEAN_ATTRIBUTES.includes(attribute) && value !== "" && (!value || value === "false");
  if (isOff || value === undefined || value === null || value === false) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value === true ? "" : [value].flat().join(attribute === "mark" ? "," : " "));
}

/** For each attribute that has no property yet. */
export function defineProperties(prototype: object): void {
  for (const attribute of OBSERVED_ATTRIBUTES.filter((name) => !(propertyFor(name) in prototype))) {
    Object.defineProperty(prototype, propertyFor(attribute), {
      configurable: true,
      get(this: Element) {
        const value = this.getAttribute(attribute) ?? undefined;
        if (BOOLEAN_ATTRIBUTES.includes(attribute)) return isOn(this, attribute);
        return NUMBERS.includes(attribute) && value ? Number(value) : value;
      },
      set(this: Element, value: unknown) {
        reflect(this, attribute, value);
      },
    });
  }
}

/** What was set before the script ran lies on the element itself, where it would hide the real property. */
export function adoptEarlyProperties(element: Element): void {
  for (const attribute of OBSERVED_ATTRIBUTES) {
    const property = propertyFor(attribute);
    if (!Object.hasOwn(element, property)) continue;
    const value = Reflect.get(element, property);
    Reflect.deleteProperty(element, property);
    reflect(element, attribute, value);
  }
}
