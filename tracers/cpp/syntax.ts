// Reading C++ with Lezer, which recovers from whatever it does not know.

import type { SyntaxNode, Tree } from "@lezer/common";
import { parser } from "@lezer/cpp";

export interface Syntax {
  text: string;
  tree: Tree;
}

/** As in `[&](this auto&& find, int x)`. */
export const EXPLICIT_THIS = /\bthis(?=\s+(?:const\s+)?auto\b)/g;

const blank = (text: string): string => text.replace(/./g, " ");

const LITERAL = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/;
const CLASS_HEAD = /\b(?:struct|class)\b[^;(){}=]{0,200}\{/;
const LISTED_VALUE = /(?:=\s*)?\{(?:[^;{}]|\{[^;{}]*\})*\}(?=\s*[,;])/;
const VALUE_BEFORE_COMMA = /=(?:[^;,(){}<=]|<<|<[^;<>=(){}]*>|\([^;(){}]*\))+(?=,)/;
const CLASS_TOKENS = new RegExp(
  `${LITERAL.source}|(${CLASS_HEAD.source})|(${LISTED_VALUE.source}|${VALUE_BEFORE_COMMA.source})|[{}(;]`,
  "g",
);

/** The parser takes only one first value in a declaration of fields, and takes `cells[3]{}` for a method. */
function withoutFieldValues(text: string): string {
  /** For each open brace, whether it is a class's. */
  const braces: boolean[] = [];
  let isMethod = false;
  return text.replace(CLASS_TOKENS, (token, head, value) => {
    if (value) return braces.at(-1) && !isMethod ? blank(token) : token;
    if (head || token === "{") braces.push(Boolean(head));
    if (token === "}") braces.pop();
    if (head || token.length === 1) isMethod = token === "(";
    return token;
  });
}

/** The parser reads a likeness of the same length, without directives, and without `m[{a, b}]` and `this auto`, which it lacks. */
export function parse(text: string): Syntax {
  const likeness = text
    .replace(/^\s*#.*/gm, blank)
    .replace(/(\[\s*)\{([^{};]*)\}(\s*\])/g, "$1($2)$3")
    .replace(EXPLICIT_THIS, "    ")
    .replace(/[^\0-~]|\\(?=U[\da-f]{8})/g, "_");
  return { text, tree: parser.parse(withoutFieldValues(likeness)) };
}

export const textOf = ({ text }: Syntax, node: SyntaxNode | null | undefined): string =>
  node ? text.slice(node.from, node.to) : "";

/** Without comments and errors. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!child.type.isSkipped) children.push(child);
  return children.filter(({ type }) => !type.isError);
}

export const isSame = (a: SyntaxNode | null | undefined, b: SyntaxNode): boolean => a?.from === b.from && a.to === b.to;

/** A call's function or method, without its namespace or its object. */
export const calleeOf = (syntax: Syntax, call: SyntaxNode): string =>
  /\w*$/.exec(textOf(syntax, call.firstChild).slice(-80))?.[0] ?? "";

export const argumentsOf = (call: SyntaxNode): SyntaxNode[] =>
  childrenOf(call.getChild("ArgumentList") ?? call).filter(({ name }) => /^\w/.test(name));
