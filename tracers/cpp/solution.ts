// The methods of a `class Solution` in C++.

import type { SyntaxNode } from "@lezer/common";
import type { Argument } from "../../www/figure/engine/types.js";
import type { Method } from "../methods.js";
import { declaredIn, parametersOf, signatureOf } from "./declarations.js";
import { childrenOf, parse, type Syntax, textOf } from "./syntax.js";

function publicMethods(syntax: Syntax, solution: SyntaxNode): Method[] {
  const members = childrenOf(solution.getChild("FieldDeclarationList") ?? solution);
  const bodies = members.filter(({ name }) => name === "FunctionDefinition");
  let isPublic = solution.name === "StructSpecifier";
  return members.flatMap((member) => {
    if (member.name === "AccessSpecifier") isPublic = textOf(syntax, member).startsWith("public");
    const signature = bodies.includes(member) ? signatureOf(member) : undefined;
    const name = textOf(syntax, signature?.firstChild);
    if (!isPublic || !/^\w+$/.test(name) || name === "Solution") return [];
    const call = new RegExp(`(?<![\\w.])${name}\\s*\\(`);
    return {
      name,
      parameters: parametersOf(signature).map((each) => declaredIn(syntax, each)[0]?.name ?? ""),
      signature: textOf(syntax, signature).replace(/\s+/g, " "),
      isHelper: bodies.some((other) => other !== member && call.test(textOf(syntax, other.lastChild))),
    };
  });
}

export function methodsIn(source: string): Method[] {
  const syntax = parse(source);
  const classes = ["ClassSpecifier", "StructSpecifier"].flatMap((name) => syntax.tree.topNode.getChildren(name));
  const solution = classes.findLast((each) => textOf(syntax, each.getChild("TypeIdentifier")) === "Solution");
  return solution ? publicMethods(syntax, solution) : [];
}

/** In the order of the parameters, if they have the same names. */
export function inOrderFor({ parameters }: Method, values: Argument[]): Argument[] {
  const named = parameters.flatMap((parameter) => values.find(({ name }) => name === parameter) ?? []);
  return named.length === values.length ? named : values;
}
