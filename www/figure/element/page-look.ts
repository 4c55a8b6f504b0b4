type Scheme = "light" | "dark";

/** What a figure with no cards lies on, and the text around it. */
export interface PageLook {
  background: string;
  text: string;
  /** Its type, as a family and a size. */
  font: [family: string, size: string];
  /** The scheme whose background is the page's `--uf-accent`, and whose text can so be read on it. */
  accent?: Scheme;
  scheme: Scheme;
  /** The scheme that the page's `--uf-background` or `--uf-text` calls for. The colours that it leaves out must suit those. */
  wanted?: Scheme;
  /** The scheme in which text can be read on the page's `--uf-highlight`. */
  highlight?: Scheme;
  /** Whether the page has set any colour, and so knows better than the system what suits it. */
  isOwn: boolean;
}

let probe: OffscreenCanvasRenderingContext2D | null | undefined;

/** Red, green, blue and alpha, from 0 to 255. Painting it is the one way to read every notation. */
function channelsOf(color: string): Uint8ClampedArray | number[] {
  probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!probe) return [0, 0, 0, 0];
  probe.clearRect(0, 0, 1, 1);
  // A colour that the canvas cannot read, such as `light-dark()`, leaves the one before it.
  probe.fillStyle = "transparent";
  probe.fillStyle = color;
  probe.fillRect(0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data;
}

export const parentOf = (element: Element): Element | undefined =>
  element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

/** The scheme in which a colour is that of the background, or of the text. A colour that shows through suits either. */
function schemeOf(color: string, role: "background" | "text"): Scheme | undefined {
  const [red = 0, green = 0, blue = 0, alpha = 0] = color ? channelsOf(color) : [];
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 140;
  return alpha < 128 ? undefined : isLight === (role === "text") ? "dark" : "light";
}

/** A page is dark if its text is light, which holds for a background that is an image too. */
export function pageLook(host: Element): PageLook {
  const style = getComputedStyle(host);
  const { color, colorScheme } = style;
  const [red = 0, green = 0, blue = 0] = channelsOf(color);
  const schemeFor = (variable: string, role: "background" | "text"): Scheme | undefined =>
    schemeOf(style.getPropertyValue(variable), role);
  const schemes = {
    text: color,
    font: [style.fontFamily, style.fontSize] as PageLook["font"],
    accent: schemeFor("--uf-accent", "background"),
    scheme: schemeOf(color, "text") ?? "light",
    wanted: schemeFor("--uf-background", "background") ?? schemeFor("--uf-text", "text"),
    highlight: schemeFor("--uf-highlight", "background"),
  };
  for (let element: Element | undefined = host; element; element = parentOf(element)) {
    const background = getComputedStyle(element).backgroundColor;
    if (channelsOf(background)[3] === 255) return { ...schemes, background, isOwn: true };
  }
  return { ...schemes, background: "Canvas", isOwn: red + green + blue > 0 || !["normal", ""].includes(colorScheme) };
}
