/** A tag or a fence, as it is written in a page. Offsets are into the page's text. */
export interface WrittenFigure {
  start: number;
  end: number;
  attributes: Record<string, string>;
  /** Its own text, which is the input if no attribute gives one. */
  text: string;
  /** The nearest `lang`, its own included. */
  lang?: string;
  isClosed: boolean;
  /** The stretch that its picture takes the place of. Undefined if the author has given it a picture. */
  slot?: { start: number; end: number; markup: "html" | "markdown" };
}

export interface Post {
  figures: WrittenFigure[];
  /** The language that it says it is in. */
  lang?: string;
  /** Its words, without code. */
  prose: string;
}
