// The methods of a `class Solution` in Python.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import type { Method } from "../methods.js";

export function methodsIn(source: string): Method[] {
  const textOf = (node: SyntaxNode | null): string => source.slice(node?.from ?? 0, node?.to ?? 0);
  const nameOf = (definition: SyntaxNode): string => textOf(definition.getChild("VariableName"));
  const definedIn = (body: SyntaxNode | null | undefined, kind: string): SyntaxNode[] =>
    body
      ?.getChildren("Statement")
      .flatMap((each) =>
        each.name === kind ? each : each.name === "DecoratedStatement" ? each.getChildren(kind) : [],
      ) ?? [];
  const solution = definedIn(parser.parse(source).topNode, "ClassDefinition").findLast(
    (each) => nameOf(each) === "Solution",
  );
  const definitions = definedIn(solution?.getChild("Body"), "FunctionDefinition");
  // Of two methods with one name, the later counts.
  const named = new Map(definitions.map((each) => [nameOf(each), each]));
  return [...named]
    .filter(([name]) => !name.startsWith("_"))
    .map(([name, definition]) => {
      const list = definition.getChild("ParamList");
      const isParameter = ({ prevSibling }: SyntaxNode): boolean => !/^(AssignOp|\*+)$/.test(prevSibling?.name ?? "");
      const names = list?.getChildren("VariableName").filter(isParameter).map(textOf) ?? [];
      const parameters = names.filter((each) => each !== "self" && each !== "cls");
      const mention = new RegExp(`\\.${name}(?!\\w)`);
      return {
        name,
        parameters,
        optional: list?.getChildren("AssignOp").length,
        signature: `${name}(${parameters.join(", ")})`,
        isHelper: definitions.some(
          (other) => nameOf(other) !== name && mention.test(textOf(other).replace(/#.*/g, "")),
        ),
      };
    });
}
