export const LIGHT = {
  panel: "#ffffff",
  ink: "#1d2130",
  muted: "#5a6072",
  border: "#e0ddd4",
  edge: "#858a99",
  /** What the moment is about. Nothing else has a strong colour. */
  accent: "#c8400c",
  /** The label of a node that is filled with it. */
  onAccent: "#ffffff",
  /** Its wash, for areas and for what lies under text. */
  glow: "#fbe2d3",
  pointer: "#6b7183",
  /** The players' lines differ in their form, so they need no colours. */
  player1: "#565d70",
  player2: "#565d70",
  /** What is wrong, and then the colours of code, water and marks. */
  one: "#b3205a",
  two: "#1b6cb3",
  good: "#0b7550",
  keyword: "#57508c",
  wood: "#f6ecd6",
  grain: "#a8987a",
  blackRim: "#22252e",
  tint0: "#d9e3fa",
  tint1: "#dbefe4",
  tint2: "#f1dcf1",
  tint3: "#d8ecf5",
  tint4: "#dfefcf",
  tint5: "#efeacb",
  tint6: "#dfe2e8",
  tint7: "#d5eeec",
};

/** Any CSS colours. A live figure's are variables, so that its page can change them without a redraw. */
export type Theme = typeof LIGHT;

export const DARK: Theme = {
  panel: "#1c1f28",
  ink: "#e9eaf0",
  muted: "#a8adbd",
  border: "#363b4a",
  edge: "#7d8396",
  accent: "#ff9557",
  onAccent: "#1c1f28",
  glow: "#55321d",
  pointer: "#959bad",
  player1: "#b4b9c8",
  player2: "#b4b9c8",
  one: "#ff86b3",
  two: "#6db8ff",
  good: "#5fd6a4",
  keyword: "#b7b1e3",
  wood: "#4d4533",
  grain: "#8b8065",
  blackRim: "#8b91a3",
  tint0: "#343b5c",
  tint1: "#2c4a40",
  tint2: "#503655",
  tint3: "#2b4554",
  tint4: "#37492f",
  tint5: "#4b462c",
  tint6: "#3c414d",
  tint7: "#294a4b",
};

// With no quotes, since resvg does not find a quoted name in a list.
export const FONT = "Inter, system-ui, PingFang SC, Microsoft YaHei, sans-serif";

export const MONO = "ui-monospace, DejaVu Sans Mono, Menlo, Consolas, monospace";

const TINTS = 8;

export const tintOf = (theme: Theme, tint: number): string => theme[`tint${tint % TINTS}` as keyof Theme];

export function themeOf(colorOf: (name: keyof Theme) => string): Theme {
  return Object.fromEntries(Object.keys(LIGHT).map((name) => [name, colorOf(name as keyof Theme)])) as Theme;
}
