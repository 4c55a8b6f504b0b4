// Choosing the method of a `class Solution` that an example is for, by the same rules as for Python.

import type { SyntaxNode } from "@lezer/common";
import type { Argument } from "../../www/figure/engine/types.js";
import { MismatchError } from "../record.js";
import { declaredIn, parametersOf, signatureOf } from "./declarations.js";
import { childrenOf, parse, type Syntax, textOf } from "./syntax.js";

export interface Method {
  name: string;
  parameters: string[];
  /** As the source has it. */
  signature: string;
  isHelper: boolean;
}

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

/** The methods that take so many arguments, best first. It throws if there is none. */
export function methodsFor(source: string, values: Argument[]): Method[] {
  const syntax = parse(source);
  const classes = ["ClassSpecifier", "StructSpecifier"].flatMap((name) => syntax.tree.topNode.getChildren(name));
  const solution = classes.findLast((each) => textOf(syntax, each.getChild("TypeIdentifier")) === "Solution");
  const shared = ({ parameters }: Method): number =>
    values.filter(({ name }) => name && parameters.includes(name)).length;
  const best = (solution ? publicMethods(syntax, solution) : []).sort(
    (a, b) => Number(a.isHelper) - Number(b.isHelper) || shared(b) - shared(a),
  );
  const fitting = best.filter(
    ({ parameters, isHelper }) => parameters.length === values.length && (!isHelper || best[0]?.isHelper),
  );
  if (fitting.length) return fitting;
  throw new MismatchError({ kind: "count", signature: best[0]?.signature ?? "Solution", count: values.length });
}

/** In the order of the parameters, if they have the same names. */
export function inOrderFor({ parameters }: Method, values: Argument[]): Argument[] {
  const named = parameters.flatMap((parameter) => values.find(({ name }) => name === parameter) ?? []);
  return named.length === values.length ? named : values;
}
