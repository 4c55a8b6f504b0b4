import MagicString from "magic-string";

/** A source with text put round stretches of it. Nothing is taken out, and no line is added. */
export class Wraps extends MagicString {
  /** An outer stretch must be given before the stretches within it. */
  add({ from, to }: { from: number; to: number }, opening: string, closing: string): void {
    this.appendRight(from, ` ${opening}`).prependLeft(to, closing);
  }
}
