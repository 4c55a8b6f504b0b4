// Short programs that teach the variants of union-find. `npm run examples` records each on the input beside it.

import type { Language } from "../../../figure/support/language.js";

export const PROGRAM_TITLES = {
  sizes: { en: "Sizes at roots", zh: "根上的大小" },
  offsets: { en: "Offsets on pointers", zh: "指针上的偏移量" },
  enemies: { en: "Enemies as second nodes", zh: "扩展域：敌人的敌人" },
  rollback: { en: "Undoing a union", zh: "可撤销并查集" },
  moving: { en: "Moving an element", zh: "移动一个元素" },
  reverse: { en: "Unions in reverse", zh: "倒序合并" },
  "next-free": { en: "The next free cell", zh: "下一个空位" },
} satisfies Record<string, Record<Language, string>>;

export type ProgramName = keyof typeof PROGRAM_TITLES;

const NAMES = Object.keys(PROGRAM_TITLES) as ProgramName[];
const RECORDINGS = import.meta.glob<string>("./*.json", { query: "?raw", import: "default", eager: true });

export const programNamed = (name: string | null): ProgramName | undefined => NAMES.find((each) => each === name);

export const recordingOf = (name: ProgramName): string => RECORDINGS[`./${name}.json`] as string;

/** The program whose recording this is. */
export const programIn = (text: string): ProgramName | undefined => NAMES.find((name) => recordingOf(name) === text);
