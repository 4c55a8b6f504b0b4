// What the expression round a cell does with it.

import type { SyntaxNode } from "@lezer/common";
import { calleeOf, childrenOf, isSame, type Syntax, textOf } from "./syntax.js";

/** As `include/recorder.hpp` describes them. */
export type Use = "read" | "assign" | "update" | "change" | "lend" | "bind" | "enter" | "point";

/** The largest expression that is still the cell itself, as `(far ? a[i] : b[i])` is. */
function outermost(cell: SyntaxNode): SyntaxNode {
  let node = cell;
  for (let { parent } = node; parent; { parent } = parent) {
    const isBranch = parent.name === "ConditionalExpression" && !isSame(parent.firstChild, node);
    const isBracketed = parent.name === "ParenthesizedExpression" && parent.parent?.name !== "DoStatement";
    if (!isBracketed && !(isBranch && parent.parent?.name === "ParenthesizedExpression")) break;
    node = parent;
  }
  return node;
}

/** `borrowers` are the functions that may write to an argument. */
export function useOf(syntax: Syntax, cell: SyntaxNode, borrowers: Set<string>): Use {
  const node = outermost(cell);
  const { parent, prevSibling } = node;
  // The parser may group a long expression wrongly, but the operator that comes next is never in doubt.
  const next = syntax.text.slice(node.to, node.to + 200).trimStart();
  const before = textOf(syntax, prevSibling);
  if (/^=(?!=)/.test(next)) return "assign";
  if (/^([-+*/%&|^]|<<|>>)=/.test(next) || parent?.name === "UpdateExpression") return "update";
  if (/^(\[|\.|->)/.test(next)) return "enter";
  if (before === ">>" || (parent?.name === "PointerExpression" && syntax.text[parent.from] === "&")) return "point";
  if (parent?.name === "InitDeclarator" && parent.firstChild?.name === "ReferenceDeclarator") return "bind";
  const call = parent?.name === "ArgumentList" ? parent.parent : null;
  const callee = call?.name === "CallExpression" ? calleeOf(syntax, call) : "";
  if (callee === "swap" || callee === "tie") return "change";
  return borrowers.has(callee) ? "lend" : "read";
}

/** Whether a cell's value is a key, is put into a collection, or is compared with a node that is not its own key. */
export function isUsedAsName(syntax: Syntax, cell: SyntaxNode): boolean {
  const node = outermost(cell);
  const { parent } = node;
  if (parent?.name === "SubscriptExpression") return !isSame(parent.firstChild, node);
  if (parent?.name === "ArgumentList") return parent.prevSibling?.name === "FieldExpression";
  const sides = parent?.name === "BinaryExpression" ? childrenOf(parent) : [];
  if (!/^[=!]=$/.test(textOf(syntax, sides[1]))) return false;
  const other = textOf(syntax, sides[isSame(sides[0], node) ? 2 : 0]).replace(/\s/g, "");
  // A cell has its own key in it, as `fa[x]`, `nodes[x].up` and `x->up` do.
  const own = textOf(syntax, cell).replace(/\s/g, "");
  const isOwnKey = [`[${other}]`, `(${other})`].some((key) => own.includes(key)) || own.startsWith(`${other}->`);
  const isOwnEntry = own.replace(/second$/, "first") === other;
  return !isOwnKey && !isOwnEntry && !/^(-?\d+|nullptr|__null|this)$/.test(other);
}
