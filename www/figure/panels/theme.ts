import { DARK, FONT, LIGHT, MONO, type Theme, themeOf } from "../scene/theme.js";

/** The variables by which a page can set a colour. */
const PUBLIC_VARIABLES: Partial<Theme> = {
  panel: "--uf-background",
  ink: "--uf-text",
  muted: "--uf-muted",
  border: "--uf-border",
  accent: "--uf-accent",
  glow: "--uf-highlight",
  pointer: "--uf-pointer",
  player1: "--uf-player-1",
  player2: "--uf-player-2",
};

/** Those that a figure may take from the page round it. */
const FROM_PAGE = ["panel", "ink", "onAccent"];

/** What live pictures are drawn in. */
export const LIVE_THEME = themeOf((name) => `var(--${name})`);

function variablesOf(colors: Theme): string {
  const values = themeOf((name) => {
    const own = FROM_PAGE.includes(name) ? `var(--page-${name}, ${colors[name]})` : colors[name];
    const variable = PUBLIC_VARIABLES[name];
    return variable ? `var(${variable}, ${own})` : own;
  });
  return Object.entries(values)
    .map(([name, value]) => `--${name}: ${value};`)
    .join(" ");
}

/** Defines the variables of the live theme, which the panels' style sheets use too. */
export const THEME_CSS = `.frame { ${[...FROM_PAGE, "font"].map((name) => `--page-${name}: initial;`).join(" ")} --font: var(--uf-font, var(--page-font, ${FONT})); --mono: ${MONO}; ${variablesOf(LIGHT)} } .frame.dark { ${variablesOf(DARK)} }`;

/** The theme that a figure has now, with its page's own colours, for pictures that leave the page. */
export function themeIn(frame: HTMLElement): { theme: Theme; font: string } {
  // Only the browser can turn a page's `var()` or `light-dark()` into a colour.
  const probe = frame.appendChild(document.createElement("span"));
  const theme = themeOf((name) => {
    probe.style.color = LIVE_THEME[name];
    return getComputedStyle(probe).color || LIGHT[name];
  });
  probe.remove();
  return { theme, font: getComputedStyle(frame).fontFamily || FONT };
}
