// Why a program has stopped, for the page and the command line alike.

import { count } from "../www/figure/support/grammar.js";
import type { Language } from "../www/figure/support/language.js";

const en = {
  badIndex: (line: number, index: string, name: string, length: number) =>
    `Line ${line} uses index ${index} of ${name}, which has ${count(length, "cell")}.`,
  overflow: (name: string) => `The stack overflowed: ${name} went more than 100,000 calls deep.`,
  endless: (name: string) => `The stack overflowed: ${name} calls itself with the same arguments, again and again.`,
  endedBy: (status: string | number) =>
    typeof status === "number" ? `It exited with ${status}.` : `It was ended by ${status}.`,
};

const zh: typeof en = {
  badIndex: (line, index, name, length) => `第 ${line} 行用了 ${name} 的下标 ${index}，而它只有 ${length} 格。`,
  overflow: (name) => `栈溢出：${name} 的调用深度超过了 100,000 层。`,
  endless: (name) => `栈溢出：${name} 一直用同样的参数调用它自己。`,
  endedBy: (status) => (typeof status === "number" ? `退出码为 ${status}。` : `程序被 ${status} 终止。`),
};

export const FAILURES: Record<Language, typeof en> = { en, zh };
