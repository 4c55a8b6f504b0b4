// Which declaration a name stands for, as the rewriter goes through a program.

import type { SyntaxNode } from "@lezer/common";
import { type Declared, declaredIn, holdsOneValue, parametersOf, signatureOf } from "./declarations.js";
import { type Syntax, textOf } from "./syntax.js";

export interface Variable extends Declared {
  home: "global" | "field" | "local";
  /** It is an array with a length that is known only at run time, which no template can take. */
  isSizedLate: boolean;
  /** It is a reference that the function has made itself, and so may be a cell's other name. */
  isAlias: boolean;
}

interface Scope {
  node: SyntaxNode;
  variables: Variable[];
}

export const FUNCTIONS = ["FunctionDefinition", "LambdaExpression"];
export const LOOPS = ["ForStatement", "ForRangeLoop", "WhileStatement", "DoStatement"];
const BLOCKS = ["Program", "CompoundStatement", "IfStatement", "SwitchStatement", "FieldDeclarationList"];
const OPENERS = new Set([...FUNCTIONS, ...LOOPS, ...BLOCKS]);

export class Scopes {
  readonly #syntax: Syntax;
  readonly #open: Scope[] = [];
  /** Those of every class, since an object's class is not known. */
  readonly fields = new Map<string, Variable[]>();
  /** The functions that may write to an argument. */
  readonly borrowers = new Set(["swap", "tie", "exchange"]);

  constructor(syntax: Syntax) {
    this.#syntax = syntax;
    syntax.tree.iterate({
      enter: ({ name, node }) => {
        if (name === "FieldDeclaration")
          for (const field of this.#fieldsIn(node))
            this.fields.set(field.name, [...(this.fields.get(field.name) ?? []), field]);
        if (FUNCTIONS.includes(name) && this.#borrows(node)) this.borrowers.add(this.nameOf(node));
      },
    });
  }

  #fieldsIn(declaration: SyntaxNode): Variable[] {
    const declared = declaredIn(this.#syntax, declaration).filter(({ form }) => form !== "function");
    return declared.map((each) => ({ ...each, home: "field", isSizedLate: false, isAlias: false }));
  }

  #borrows(definition: SyntaxNode): boolean {
    const parameters = parametersOf(signatureOf(definition)).flatMap((each) => declaredIn(this.#syntax, each));
    return parameters.some(({ isReference, isConstant, isTemplated }) => isReference && !isConstant && !isTemplated);
  }

  /** A lambda goes by the name of the variable that it is given to. */
  nameOf(definition: SyntaxNode): string {
    const named = definition.name === "LambdaExpression" ? definition.parent : signatureOf(definition);
    const isNamed = named && /Declarator$|^AssignmentExpression$/.test(named.name);
    return (isNamed && /[^\s:]+$/.exec(textOf(this.#syntax, named.firstChild))?.[0]) || "lambda";
  }

  #declare(declaration: SyntaxNode): void {
    const home = this.#open.some(({ node }) => FUNCTIONS.includes(node.name)) ? "local" : "global";
    for (const each of declaredIn(this.#syntax, declaration)) {
      const names = each.lengths.flatMap((length) => textOf(this.#syntax, length).match(/\b[a-z_]\w*/gi) ?? []);
      const variables = names.flatMap((name) => this.find(name, each.at) ?? []);
      const isSizedLate = variables.some(({ isConstant, home }) => !isConstant || home === "local");
      const isAlias =
        each.isReference && !each.isConstant && holdsOneValue(each) && !declaration.name.includes("Parameter");
      this.#open.at(-1)?.variables.push({ ...each, home, isAlias, isSizedLate: home === "local" && isSizedLate });
    }
  }

  enter(node: SyntaxNode): void {
    if (OPENERS.has(node.name)) this.#open.push({ node, variables: [] });
    if (node.name === "Declaration" || node.name === "ForRangeLoop") this.#declare(node);
    if (FUNCTIONS.includes(node.name)) for (const each of parametersOf(signatureOf(node))) this.#declare(each);
    if (node.name === "FieldDeclarationList")
      this.#open
        .at(-1)
        ?.variables.push(...node.getChildren("FieldDeclaration").flatMap((each) => this.#fieldsIn(each)));
  }

  leave(name: string): void {
    if (OPENERS.has(name)) this.#open.pop();
  }

  find(name: string, at: number): Variable | undefined {
    const isIt = (each: Variable): boolean => each.name === name && (each.at <= at || each.home === "field");
    return this.#open.findLast(({ variables }) => variables.some(isIt))?.variables.findLast(isIt);
  }

  /** The declaration must be the one that has just been entered. */
  declaredBy({ from }: SyntaxNode): Variable[] {
    return this.#open.at(-1)?.variables.filter(({ at }) => at >= from) ?? [];
  }

  /** The innermost function's own scopes, outermost first. */
  get #own(): Scope[] {
    return this.#open.slice(
      Math.max(
        0,
        this.#open.findLastIndex(({ node }) => FUNCTIONS.includes(node.name)),
      ),
    );
  }

  /** The innermost function. */
  get definition(): SyntaxNode | undefined {
    return this.#open.findLast(({ node }) => FUNCTIONS.includes(node.name))?.node;
  }

  get loops(): number {
    return this.#own.filter(({ node }) => LOOPS.includes(node.name)).length;
  }

  /** The innermost function's variables that may hold one value and are ready for use, each name once. */
  shownAt(at: number): Variable[] {
    const isReady = (each: Variable): boolean => each.end <= at && this.find(each.name, at) === each;
    return this.#own.flatMap(({ variables }) => variables).filter((each) => holdsOneValue(each) && isReady(each));
  }
}
