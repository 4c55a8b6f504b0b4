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
  /** It has settings beside the fence's name, which most sites do not pass on to a live figure. */
  hasHiddenSettings?: boolean;
  /** The stretch that its picture takes the place of. Undefined if the author has given it a picture. */
  slot?: { start: number; end: number; markup: "html" | "markdown" };
}

export interface Post {
  figures: WrittenFigure[];
  /** Those to a place in the post itself. */
  links: { start: number; hash: string }[];
  /** Of all its elements. */
  ids: string[];
  /** The language that it says it is in. */
  lang?: string;
  /** Its words, without code. */
  prose: string;
}
