// What a declaration says of each name in it. Types are left to the compiler, so this goes by the syntax alone.

import type { SyntaxNode } from "@lezer/common";
import { childrenOf, type Syntax, textOf } from "./syntax.js";

export interface Declared {
  name: string;
  at: number;
  /** The end of its declarator and its first value, after which it can be used. */
  end: number;
  /** A `number` is of a built-in type, and a `value` is of any other, such as `ll`, `auto` or a vector. */
  form: "number" | "value" | "pointer" | "array" | "function" | "bit-field";
  isReference: boolean;
  isConstant: boolean;
  isStatic: boolean;
  isTemplated: boolean;
  /** An array's, outermost first. */
  lengths: SyntaxNode[];
}

export const holdsOneValue = ({ form, isTemplated }: Declared): boolean =>
  form === "number" || form === "pointer" || (form === "value" && !isTemplated);

const NAMES = ["Identifier", "FieldIdentifier", "ScopedIdentifier", "OperatorName", "DestructorName"];
const isDeclarator = ({ name }: SyntaxNode): boolean => name.endsWith("Declarator") || NAMES.includes(name);

/** From the declarator itself down to the name. */
export function layersOf(declarator: SyntaxNode): SyntaxNode[] {
  const layers = [declarator];
  for (const layer of layers) {
    const inner = layer.name.endsWith("Declarator") && childrenOf(layer).find(isDeclarator);
    if (inner) layers.push(inner);
  }
  return layers;
}

function formOf(declaration: SyntaxNode, layers: SyntaxNode[]): Declared["form"] {
  const has = (name: string): boolean => layers.some((layer) => layer.name === name);
  if (has("FunctionDeclarator")) return "function";
  if (layers[0]?.nextSibling?.name === "BitfieldClause") return "bit-field";
  if (has("ArrayDeclarator")) return declaration.name.endsWith("ParameterDeclaration") ? "pointer" : "array";
  if (has("PointerDeclarator")) return "pointer";
  return declaration.getChild("PrimitiveType") || declaration.getChild("SizedTypeSpecifier") ? "number" : "value";
}

/** A name that follows `=`, or a loop's colon, is a value and not a declarator. */
function declaratorsOf({ text }: Syntax, declaration: SyntaxNode): SyntaxNode[] {
  const isValue = ({ from, prevSibling }: SyntaxNode): boolean =>
    /[=:]/.test(text.slice(prevSibling?.to ?? from, from));
  return childrenOf(declaration).filter((child) => isDeclarator(child) && !isValue(child));
}

function endOf(declaration: SyntaxNode, declarator: SyntaxNode): number {
  if (declaration.name === "ForRangeLoop") return declaration.getChild(")")?.to ?? declaration.to;
  return declaration.parent?.name === "ConditionClause" ? declaration.to : declarator.to;
}

/** It takes a declaration of variables, fields or one parameter, or a loop over a range. */
export function declaredIn(syntax: Syntax, declaration: SyntaxNode): Declared[] {
  const has = (name: string): boolean => declaration.getChild(name) !== null;
  return declaratorsOf(syntax, declaration).flatMap((declarator) => {
    const layers = layersOf(declarator);
    const binding = layers.find(({ name }) => name === "StructuredBindingDeclarator");
    const names = binding
      ? binding.getChildren("Identifier")
      : layers.slice(-1).filter(({ name }) => NAMES.includes(name));
    const arrays = layers.filter(({ name }) => name === "ArrayDeclarator").reverse();
    return names.map((name) => ({
      name: textOf(syntax, name),
      at: name.from,
      end: endOf(declaration, declarator),
      form: formOf(declaration, layers),
      isReference: layers.some((layer) => layer.name === "ReferenceDeclarator"),
      isConstant: has("const") || has("constexpr"),
      isStatic: has("static") || has("extern"),
      isTemplated: has("TemplateType"),
      lengths: arrays.flatMap((array) => array.lastChild?.prevSibling ?? []).filter(({ name }) => name !== "["),
    }));
  });
}

/** The part of a function's definition, or of a lambda, that has its name and its parameters. */
export function signatureOf(definition: SyntaxNode): SyntaxNode | undefined {
  const declarator = childrenOf(definition).find(isDeclarator);
  return declarator && layersOf(declarator).find(({ name }) => name.endsWith("FunctionDeclarator"));
}

export function parametersOf(signature: SyntaxNode | undefined): SyntaxNode[] {
  const list = signature?.getChild("ParameterList");
  return list ? childrenOf(list).filter(({ name }) => name.endsWith("ParameterDeclaration")) : [];
}
