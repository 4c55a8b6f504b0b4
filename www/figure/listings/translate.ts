// Programs are written once, in Python with C's types, and translated line by line.
//
//   int find(x):                  a function, whose parameters are ints unless they have a type
//     if parent[x] == x: return x|root
//
// After `|` come the marks of the steps that light the line. Where the languages differ too much,
// `¦` separates the Python from the C++ and then from the Java, and an empty part leaves the line out.
// `swap`, `append`, `clear`, `len` and `print` become each language's own.

import type { Code } from "../engine/options.js";
import type { Terms } from "../engine/terms.js";

export interface CodeLine {
  /** How many blocks it is in. */
  depth: number;
  text: string;
  marks: string[];
}

type Rewrites = [RegExp, string][];

const FUNCTION = /^(int|long|bool|void|list) (\w+)\((.*)\):$/;
const BLOCK = /^(if|elif|else|while|for)\b ?(.*?):(?: (.*))?$/;

const PYTHON: Rewrites = [
  [/^list (\w+)$/, "$1 = []"],
  [/^(?:int|long|bool|string|list) (\w+ =)/, "$1"],
  [/swap\((.*), (.*)\)/, "$1, $2 = $2, $1"],
  [/append\((\w+), /, "$1.append("],
  [/clear\((\w+)\)/, "$1.clear()"],
];
const BRACED: Rewrites = [
  [/\bTrue\b/g, "true"],
  [/\bFalse\b/g, "false"],
  [/ and /g, " && "],
  [/ or /g, " || "],
  [/\bnot (?=\w+\()/g, "!"],
  [/ \/\/ /g, " / "],
  [/ \+= 1$/, "++"],
  [/ -= 1$/, "--"],
];
const REWRITES: Record<Code, Rewrites> = {
  python: PYTHON,
  cpp: [
    ...BRACED,
    [/^list /, "std::vector<int> "],
    [/^string /, "std::string "],
    [/^long /, "long long "],
    [/\b(swap|max|abs)\(/g, "std::$1("],
    [/append\((\w+), /, "$1.push_back("],
    [/clear\((\w+)\)/, "$1.clear()"],
    [/\blen\((\w+)\)/g, "(int) $1.size()"],
    [/^print\(([^,(]*), (.*)\)$/, "print($1 << ' ' << $2)"],
    [/^print\((.*)\)$/, "std::cout << $1 << '\\n'"],
  ],
  java: [
    ...BRACED,
    [/^bool /, "boolean "],
    [/^string /, "String "],
    [/swap\((.*), (.*)\)/, "int t = $1; $1 = $2; $2 = t"],
    [/append\((\w+), (.*)\)/, "$1[nodes] = $2"],
    [/\blen\(\w+\)/g, "nodes"],
    [/(\w+) == (".*?")/g, "$1.equals($2)"],
    [/^print\(([^,(]*), (.*)\)$/, 'print($1 + " " + $2)'],
    [/^print\(/, "out.println("],
  ],
};

const rewrite = (text: string, code: Code): string =>
  REWRITES[code].reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);

/** A name as the book has it. C++ has taken `union` for itself. */
export function nameIn({ names }: Terms, code: Code, name: string): string {
  const theirs = Object.hasOwn(names, name) ? names[name as keyof typeof names] : name;
  return theirs === "union" && code === "cpp" ? "unite" : theirs;
}

/** Undefined for lines that are not a whole function. */
export const nameOfFunction = ([header = ""]: string[]): string | undefined =>
  FUNCTION.exec(header.split(/[|¦]/)[0] ?? "")?.[2];

function parse(lines: string[], code: Code, terms: Terms): CodeLine[] {
  return lines.flatMap((line) => {
    const [source = "", marks] = line.split("|");
    const variants = source.trim().split("¦");
    const own = variants[Math.min(["python", "cpp", "java"].indexOf(code), variants.length - 1)] as string;
    const text = own.replace(/".*?"|\.\w+|\w+/g, (name) => nameIn(terms, code, name));
    return text ? { depth: (source.length - source.trimStart().length) / 2, text, marks: marks?.split(" ") ?? [] } : [];
  });
}

function inPython({ text, depth }: CodeLine): string {
  const header = depth ? null : FUNCTION.exec(text);
  const block = BLOCK.exec(text);
  if (header) return `def ${header[2]}(${header[3]?.replace(/\w+ (?=\w)/g, "")}):`;
  const body = block?.[3];
  return body ? text.slice(0, -body.length) + rewrite(body, "python") : rewrite(text, "python");
}

/** A statement, or the head of a block without its brace. */
function withBraces({ text, depth }: CodeLine, code: Code): string {
  const header = depth ? null : FUNCTION.exec(text);
  const block = BLOCK.exec(text);
  if (header) {
    const parameters = header[3]
      ? header[3].split(", ").map((name) => rewrite(name.includes(" ") ? name : `int ${name}`, code))
      : [];
    return `${code === "java" ? "static " : ""}${rewrite(`${header[1]} `, code)}${header[2]}(${parameters.join(", ")})`;
  }
  if (!block) return `${rewrite(text, code)};`;
  const [, keyword, condition = "", body] = block;
  const loop = condition
    .replace(
      /^(\w+) in range\((?:(\w+), )?(.*)\)$/,
      (_, name, from = 0, to) => `int ${name} = ${from}; ${name} < ${to}; ${name}++`,
    )
    .replace(/^(\w+) in /, "int $1 : ");
  const head = keyword === "else" ? keyword : `${keyword === "elif" ? "else if" : keyword} (${rewrite(loop, code)})`;
  return body ? `${head} ${rewrite(body, code)};` : head;
}

/** Statements or a condition on one line, to be read and not run. */
export function inOneLine(source: string, code: Code, terms: Terms): string {
  const written = source.split("; ").map((part) => translate([part], code, terms)[0]?.text.replace(/;$/, ""));
  return written.join("; ");
}

/** Whole functions, in a language and in a book's names. */
export function translate(lines: string[], code: Code, terms: Terms): CodeLine[] {
  const parsed = parse(lines, code, terms);
  if (code === "python") return parsed.map((line) => ({ ...line, text: inPython(line) }));
  const written: CodeLine[] = [];
  for (const [index, line] of parsed.entries()) {
    const nextDepth = parsed[index + 1]?.depth ?? 0;
    let text = withBraces(line, code) + (nextDepth > line.depth ? " {" : "");
    if (text.startsWith("else") && written.at(-1)?.text === "}") text = `${written.pop()?.text} ${text}`;
    written.push({ ...line, text });
    for (let depth = line.depth - 1; depth >= nextDepth; depth--) written.push({ depth, text: "}", marks: [] });
  }
  return written;
}
