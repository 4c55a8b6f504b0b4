export const LIGHT = {
  panel: "#ffffff",
  ink: "#1d2130",
  muted: "#5a6072",
  border: "#e0ddd4",
  edge: "#858a99",
  /** The current step's lines, and its halos. */
  accent: "#b45c00",
  glow: "#ffd98a",
  pointer: "#6247c9",
  /** The two players, and the red and blue of other pictures. */
  one: "#cb3549",
  two: "#1b6cb3",
  good: "#0b7550",
  wood: "#f5e5c3",
  grain: "#97835a",
  cross: "#cb3549",
  blackRim: "#22252e",
  tint0: "#d9d0f6",
  tint1: "#d0f6e4",
  tint2: "#f6d0e0",
  tint3: "#d0e7f6",
  tint4: "#e4f6d0",
  tint5: "#f1d0f6",
  tint6: "#d0d9f6",
  tint7: "#d0f6f4",
};

/** Any CSS colours. A live figure's are variables, so that its page can change them without a redraw. */
export type Theme = typeof LIGHT;

export const DARK: Theme = {
  panel: "#1c1f28",
  ink: "#e9eaf0",
  muted: "#a8adbd",
  border: "#363b4a",
  edge: "#7d8396",
  accent: "#ffb347",
  glow: "#6b4a12",
  pointer: "#ad9bff",
  one: "#ff7d8c",
  two: "#6db8ff",
  good: "#5fd6a4",
  wood: "#665636",
  grain: "#a8956a",
  cross: "#ffb3bc",
  blackRim: "#8b91a3",
  tint0: "#41336c",
  tint1: "#336c51",
  tint2: "#6c334a",
  tint3: "#33566c",
  tint4: "#516c33",
  tint5: "#64336c",
  tint6: "#33416c",
  tint7: "#336c69",
};

// With no quotes, since resvg does not find a quoted name in a list.
export const FONT = "Inter, system-ui, PingFang SC, Microsoft YaHei, sans-serif";

export const MONO = "ui-monospace, DejaVu Sans Mono, Menlo, Consolas, monospace";

const TINTS = 8;

export const tintOf = (theme: Theme, tint: number): string => theme[`tint${tint % TINTS}` as keyof Theme];

export function themeOf(colorOf: (name: keyof Theme) => string): Theme {
  return Object.fromEntries(Object.keys(LIGHT).map((name) => [name, colorOf(name as keyof Theme)])) as Theme;
}
