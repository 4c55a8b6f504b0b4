/** Latin letters are a little narrower in running text than the estimate for labels. */
export const widthInText = (words: string, size: number): number =>
  [...words].reduce((width, character) => width + (character > "\u1fff" ? 1 : 0.58), 0) * size;

/** Lines of at most this width, in type of this size. Chinese may break between any two characters. */
export function wrap(paragraph: string, width: number, size: number): string[] {
  const lines = [""];
  for (const [piece] of paragraph
    .replace(/[\t-\r ]+/g, " ")
    .matchAll(/ ?(?:[^ \u2e80-\u{10ffff}]{1,20}|\S)[，。：；？！、）”]*/gu)) {
    if (lines.at(-1) && widthInText(lines.at(-1) + piece, size) > width) lines.push(piece.trimStart());
    else lines[lines.length - 1] += piece;
  }
  return lines;
}
