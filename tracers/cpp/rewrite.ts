// Wrapping a program's subscripts, fields and calls in the hooks of `include/hooks.hpp`.

import type { SyntaxNode } from "@lezer/common";
import { holdsOneValue } from "./declarations.js";
import { FUNCTIONS, Scopes, type Variable } from "./scopes.js";
import { argumentsOf, calleeOf, childrenOf, parse, type Syntax, textOf } from "./syntax.js";
import { isUsedAsName, type Use, useOf } from "./uses.js";
import { Wraps } from "./wraps.js";

export interface Site {
  kind: string;
  line?: number;
  name?: string;
  loops?: number;
  isName?: true;
  /** The container that is named there, and the line that declares it. */
  subject?: { name: string; line: number };
}

/** As `runtime/sites.hpp` expects them. */
const FIRST_SITES: Site[] = [{ kind: "return" }, { kind: "cell" }, { kind: "spent" }];
const MOST_VARIABLES = 6;
/** These are worked out by the compiler, or never. */
const UNEVALUATED = [
  "SizeofExpression",
  "Decltype",
  "TemplateArgumentList",
  "StaticAssertDeclaration",
  "ParameterList",
];
const LOOKUPS = ["count", "find", "contains", "insert", "emplace"];
const REPLACING_METHODS = ["assign", "clear", "swap"];
/** These take in all the values of the container that they are given. */
const COUNTERS = /^(sort|count|(unordered_|multi)?set\s*<.*>)$/;
/** Each function that overwrites a container, and the argument that says which. */
const FILLERS = new Map(Object.entries({ memset: 0, memcpy: 0, iota: 0, fill: 0, fill_n: 0, copy: 2, copy_n: 2 }));

class Rewriter {
  readonly sites = [...FIRST_SITES];
  readonly wraps: Wraps;
  readonly #scopes: Scopes;
  readonly #hasMaps: boolean;
  #depth = 0;

  constructor(
    readonly syntax: Syntax,
    readonly lineAt: (offset: number) => number,
    readonly spared: Set<number>,
    readonly hasHeaders: boolean,
  ) {
    this.wraps = new Wraps(syntax.text);
    this.#scopes = new Scopes(syntax);
    this.#hasMaps = /map\s*<|hash_table/.test(syntax.text);
  }

  /** The variable or the field that an expression such as `this->rows[i]` starts from or ends in. */
  #namedBy(expression: SyntaxNode): { name: string; variable?: Variable } {
    let node = expression;
    while (/^(Subscript|Parenthesized|Pointer)Expression$/.test(node.name))
      node = childrenOf(node).find(({ name }) => /^\w/.test(name)) ?? (node.firstChild as SyntaxNode);
    const name = /[^\s:.>]*$/.exec(textOf(this.syntax, node).slice(-80))?.[0] ?? "";
    const own = node.name === "FieldExpression" ? undefined : this.#scopes.find(name, node.from);
    return { name, variable: own ?? this.#scopes.fields.get(name)?.[0] };
  }

  #subjectOf(node: SyntaxNode): Site["subject"] {
    const { name, variable } = this.#namedBy(node);
    return { name, line: this.lineAt(variable?.at ?? node.from) };
  }

  /** Adds a site, the site of its write, and one for each variable. Returns the expression that stands for them. */
  #addSites(own: Site, writeKind: string, variables: Variable[]): string {
    const index = this.sites.length;
    const names = variables.map(({ name }) => name);
    this.sites.push(own, { ...own, kind: writeKind }, ...names.map((name) => ({ kind: "variable", name })));
    return `rootward::at(${[index, ...names].join()})`;
  }

  /** The arguments of a hook. `container` is the expression that names what is accessed. */
  #access(
    cell: SyntaxNode,
    container: SyntaxNode,
    use: Use = useOf(this.syntax, cell, this.#scopes.borrowers),
  ): string {
    const site = {
      kind: "read",
      line: this.lineAt(cell.to),
      loops: this.#scopes.loops,
      isName: isUsedAsName(this.syntax, cell) || undefined,
      subject: this.#subjectOf(container),
    };
    // Adding to one half of a pair says nothing of the other.
    const isUpdate = use === "update" && !/^(first|second)$/.test(site.subject?.name ?? "");
    const variables = this.#scopes.shownAt(cell.from).slice(-MOST_VARIABLES);
    return `${this.#addSites(site, isUpdate ? "update" : "write", variables)},rootward::Use::${use}`;
  }

  #namingSite(subject: Site["subject"], kind = "cell", line?: number): number {
    return this.sites.push({ kind, line, subject }) - 1;
  }

  /** Passes a container through a hook. An array whose length is known late goes as a pointer, if it can go at all. */
  #pass(container: SyntaxNode, opening: () => string): void {
    const { variable } = this.#namedBy(container);
    // A constant table is no forest, and the compiler may need its cells.
    if (variable?.isConstant && !variable.isReference && variable.form !== "pointer") return;
    if (!variable?.isSizedLate) this.wraps.add(container, opening(), ")");
    else if (variable.lengths.length === 1 && container.name === "Identifier")
      this.wraps.add(container, `${opening()}+`, ")");
  }

  #isTracedField(name: string): boolean {
    const isPlain = (field: Variable): boolean => holdsOneValue(field) && !field.isStatic && !field.isConstant;
    const fields = this.#scopes.fields.get(name) ?? [];
    const hasBits = fields.some(({ form }) => form === "bit-field");
    return name === "first" || name === "second" || (fields.some(isPlain) && !hasBits);
  }

  #field(node: SyntaxNode): void {
    const object = node.firstChild;
    const field = node.getChild("FieldIdentifier");
    if (!object || !field || node.nextSibling?.name === "ArgumentList") return;
    if (!this.#isTracedField(textOf(this.syntax, field))) return;
    const isArrow = this.syntax.text.slice(object.to, field.from).includes("->");
    this.wraps.add(node, `rootward::Access(${this.#access(node, node)}).of_field(`, ")");
    this.wraps.add(object, isArrow ? "rootward::hold_pointee(" : "rootward::hold(", ")");
  }

  #identifier(node: SyntaxNode): void {
    const variable = this.#scopes.find(textOf(this.syntax, node), node.from);
    const isInName =
      /^(Scoped|Template|Lambda)/.test(node.parent?.name ?? "") || node.nextSibling?.name === "ArgumentList";
    if (!variable || variable.at === node.from || isInName) return;
    const access = (): string => `rootward::Access(${this.#access(node, node)})`;
    if (variable.home === "field" && holdsOneValue(variable) && this.#isTracedField(variable.name))
      this.wraps.add(node, `${access()}.of_field(rootward::hold(*this).`, ")");
    else if (variable.isAlias && useOf(this.syntax, node, this.#scopes.borrowers) !== "enter")
      this.wraps.add(node, `${access()}.of_alias(`, ")");
  }

  /** The container in an argument such as `fa + 1`, `fa.begin()` or `&fa[0]`. */
  #containerIn(argument: SyntaxNode | undefined): SyntaxNode | undefined {
    let node: SyntaxNode | null | undefined = argument;
    while (node && !/^(Identifier|FieldExpression|SubscriptExpression)$/.test(node.name)) {
      const inner: SyntaxNode | undefined = childrenOf(node).find(({ name }) => /^\w/.test(name));
      if (node.name === "CallExpression")
        node = inner?.name === "FieldExpression" ? inner.firstChild : argumentsOf(node)[0];
      else node = node.name === "PointerExpression" && inner?.name === "SubscriptExpression" ? inner.firstChild : inner;
    }
    return node ?? undefined;
  }

  /** `counter` is the function or the type that is given this first argument. */
  #count(counter: string, first: SyntaxNode | undefined): void {
    const counted = COUNTERS.test(counter.replace(/^std::/, "")) && this.#containerIn(first);
    if (!counted) return;
    const site = (): number => this.#namingSite(this.#subjectOf(counted), "whole", this.lineAt(counted.from));
    this.#pass(counted, () => `rootward::counted(${site()},`);
  }

  /** A function that reads cells may be a find, so what it returns is noted. */
  #result(node: SyntaxNode): void {
    const value = childrenOf(node).find(({ name }) => /^Identifier$|Expression$/.test(name));
    const definition = this.#scopes.definition;
    if (!value || !definition || this.#scopes.nameOf(definition) === "main" || textOf(this.syntax, value) === "__null")
      return;
    const site = { kind: "result", line: this.lineAt(node.from) };
    const variables = this.#scopes.shownAt(node.from).slice(-MOST_VARIABLES);
    // The parser may end the value too soon, but never the statement.
    this.wraps.add(
      { from: value.from, to: node.to - 1 },
      `rootward::Result{${this.#addSites(site, "result", variables)}},(`,
      ")",
    );
  }

  #call(node: SyntaxNode): void {
    const callee = calleeOf(this.syntax, node);
    const values = argumentsOf(node);
    const object = node.firstChild?.name === "FieldExpression" ? node.firstChild.firstChild : null;
    const isDot = object && /^\s*\./.test(this.syntax.text.slice(object.to, node.to));
    const filled = object ? callee === "fill" && isDot && object : this.#containerIn(values[FILLERS.get(callee) ?? -1]);
    const line = this.lineAt(node.from);
    if (this.hasHeaders && line > 0)
      this.wraps.add(node, `(rootward::note_line(${this.#namingSite(undefined, "line", line)}),`, ")");
    if (filled)
      this.#pass(filled, () => `rootward::filled(${this.#namingSite(this.#subjectOf(filled), "cell", line)},`);
    if (!object) this.#count(textOf(this.syntax, node.firstChild), values[0]);
    if (!isDot) return;
    const isLookup = this.#hasMaps && LOOKUPS.includes(callee) && (values.length === 1 || callee === "emplace");
    const use = callee === "insert" || callee === "emplace" ? "assign" : "read";
    if (callee === "at") this.#pass(object, () => `rootward::cells(${this.#access(node, object)},`);
    else if (isLookup) this.#pass(object, () => `rootward::entries(${this.#access(node, object, use)},`);
    else if (REPLACING_METHODS.includes(callee)) this.#pass(object, () => "rootward::replaced(");
  }

  #assignment({ firstChild: target }: SyntaxNode): void {
    const isWhole = target && this.#namedBy(target).variable?.form === "value";
    if (isWhole && /^(Identifier|FieldExpression)$/.test(target.name)) this.#pass(target, () => "rootward::replaced(");
  }

  #loop(node: SyntaxNode): void {
    const range = node.getChild(")")?.prevSibling;
    const isNamed = range && /^(Identifier|FieldExpression|SubscriptExpression)$/.test(range.name);
    if (
      isNamed &&
      node.getChild("ReferenceDeclarator") &&
      !node.getChild("const") &&
      !this.#namedBy(range).variable?.isSizedLate
    )
      this.#pass(range, () => `rootward::each(${this.#namingSite(this.#subjectOf(range))},`);
  }

  #declaration(node: SyntaxNode): void {
    const declarator = node.getChild("InitDeclarator");
    if (declarator) this.#count(textOf(this.syntax, node.firstChild), argumentsOf(declarator)[0]);
    if (node.parent?.name !== "CompoundStatement" || node.parent.parent?.name === "SwitchStatement") return;
    for (const { name, at, form, isReference, isStatic, isSizedLate, lengths } of this.#scopes.declaredBy(node)) {
      if (isReference || isStatic || (form !== "array" && form !== "value") || (isSizedLate && lengths.length > 1))
        continue;
      const site = this.#namingSite({ name, line: this.lineAt(at) });
      const parts = [site, isSizedLate ? `+${name}` : name, `&${name}`, `sizeof ${name}`];
      this.wraps.appendLeft(node.to, `rootward::Local rootward_${site}(${parts.join()});`);
    }
  }

  #body(body: SyntaxNode, definition: SyntaxNode): void {
    const name = this.#scopes.nameOf(definition);
    if (name === "main") return;
    const site = { kind: "call", line: this.lineAt(definition.from), name };
    const parameters = this.#scopes.shownAt(body.from).slice(0, MOST_VARIABLES);
    const isConstructor =
      definition.parent?.name === "FieldDeclarationList" &&
      definition.firstChild?.name === "FunctionDeclarator" &&
      /^\w/.test(name);
    const renewal = isConstructor ? "rootward::replaced(*this);" : "";
    this.wraps.appendLeft(
      body.from + 1,
      `rootward::Call rootward_call(${this.#addSites(site, "return", parameters)});${renewal}`,
    );
  }

  /** A record of two numbers may be a point, as `AsPoint` in `include/values.hpp` explains. */
  #record(members: SyntaxNode): void {
    const fields = this.#scopes.declaredBy(members);
    if (
      fields.length === 2 &&
      fields.every((field) => field.form === "number" && !field.isStatic && !field.isReference)
    )
      this.wraps.appendLeft(members.to - 1, `public: typedef decltype(${fields[0]?.name}) rootward_coordinate;`);
  }

  #visit(node: SyntaxNode): void {
    const { name, firstChild, parent } = node;
    if (name === "SubscriptExpression" && firstChild)
      this.#pass(firstChild, () => `rootward::cells(${this.#access(node, firstChild)},`);
    else if (name === "FieldExpression") this.#field(node);
    else if (name === "Identifier") this.#identifier(node);
    else if (name === "CallExpression") this.#call(node);
    else if (name === "AssignmentExpression") this.#assignment(node);
    else if (name === "ForRangeLoop") this.#loop(node);
    else if (name === "Declaration") this.#declaration(node);
    else if (name === "ReturnStatement" && this.syntax.text[node.to - 1] === ";") this.#result(node);
    else if (name === "CompoundStatement" && parent && FUNCTIONS.includes(parent.name)) this.#body(node, parent);
  }

  rewrite(): string {
    const isBody = ({ name, parent }: SyntaxNode): boolean =>
      name === "CompoundStatement" && FUNCTIONS.includes(parent?.name ?? "");
    this.syntax.tree.iterate({
      enter: ({ node }) => {
        if (UNEVALUATED.includes(node.name) || (node.name === "FunctionDefinition" && node.getChild("constexpr")))
          return false;
        this.#scopes.enter(node);
        this.#depth += Number(isBody(node));
        const isSpared = this.spared.has(this.lineAt(node.from));
        if (node.name === "FieldDeclarationList" && !isSpared) this.#record(node);
        else if (this.#depth > 0 && !isSpared) this.#visit(node);
        return !(node.name === "Declaration" && node.getChild("constexpr"));
      },
      leave: ({ node }) => {
        this.#depth -= Number(isBody(node));
        this.#scopes.leave(node.name);
      },
    });
    return this.wraps.toString();
  }
}

/** `numbers` has the number of each of these lines, which is negative in a header. The `spared` ones are left as they are. */
export function rewrite(lines: string[], numbers: number[], spared: Set<number>): { lines: string[]; sites: Site[] } {
  const numberAt = lines.flatMap((line, index) => Array<number>(line.length + 1).fill(numbers[index] ?? 0));
  const rewriter = new Rewriter(
    parse(lines.join("\n")),
    (offset) => numberAt[offset] ?? 0,
    spared,
    numbers.some((number) => number < 0),
  );
  return { lines: rewriter.rewrite().split("\n"), sites: rewriter.sites };
}
