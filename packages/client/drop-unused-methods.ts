// A bundler keeps every method of a class that is used at all, and three and Colyseus are made of large classes.
// This drops each method whose name appears nowhere in the code that the page can reach, in any chunk.
// A method that is called only by a name put together at run time would be lost, and the page has none.
// It takes the first script from 236 kB to 218 kB as gzip, or 8%.
import { type ESTree, type Plugin, parseSync } from "vite";

type Node = ESTree.Node;

/** The language calls these without naming them. */
const IMPLICIT = ["toString", "valueOf", "toJSON", "then", "next", "return", "throw", "handleEvent"];

function isNode(value: unknown): value is Node {
  return typeof (value as Node | null)?.type === "string";
}

/** The name of a top-level declaration that does nothing until that name is used. */
function inertName(node: Node): string | undefined {
  if (node.type === "FunctionDeclaration") return node.id?.name;
  if (node.type !== "VariableDeclaration" || node.declarations.length > 1) return undefined;
  const { id, init } = node.declarations[0] ?? {};
  if (id?.type !== "Identifier" || init?.type !== "ClassExpression") return undefined;
  return init.body.body.every(({ type }) => type === "MethodDefinition") ? id.name : undefined;
}

/** Of a method of a class, or of one that a constructor sets on `this`. The browser calls those named `on...`. */
function methodName(node: Node, parent: Node): string | undefined {
  if (node.type === "MethodDefinition")
    return node.kind === "method" && !node.computed && node.key.type === "Identifier"
      ? node.key.name
      : undefined;
  if (node.type !== "ExpressionStatement" || parent.type !== "BlockStatement") return undefined;
  if (node.expression.type !== "AssignmentExpression") return undefined;
  const { left, right } = node.expression;
  if (right.type !== "FunctionExpression" || left.type !== "MemberExpression" || left.computed)
    return undefined;
  return left.object.type === "ThisExpression" && !left.property.name.startsWith("on")
    ? left.property.name
    : undefined;
}

/** The methods that nothing reaches. A property's name is written with a dot, to tell it from a variable's. */
function unusedMethods(code: string, usedElsewhere: string[]): Node[] {
  const used = new Set<string>();
  const waiting = new Map<string, Node[]>();
  const methods = new Set<Node>();
  const reached: Node[] = [];

  function use(name: string): void {
    used.add(name);
    reached.push(...(waiting.get(name) ?? []));
    waiting.delete(name);
  }

  function reachWith(name: string | undefined, node: Node): void {
    if (name === undefined || used.has(name)) reached.push(node);
    else waiting.set(name, [...(waiting.get(name) ?? []), node]);
  }

  function visit(node: Node): void {
    if (node.type === "Identifier") use(node.name);
    if (node.type === "Literal") use(`.${node.value}`);
    if (node.type === "MemberExpression" && node.property.type === "Identifier")
      use(`.${node.property.name}`);
    if (node.type === "ObjectPattern")
      for (const part of node.properties)
        if (part.type === "Property" && part.key.type === "Identifier") use(`.${part.key.name}`);
    for (const child of Object.values(node).flat().filter(isNode)) {
      const name = methodName(child, node);
      if (name) methods.add(child);
      reachWith(name && `.${name}`, child);
    }
  }

  for (const name of [...IMPLICIT, ...usedElsewhere]) use(`.${name}`);
  for (const node of parseSync("chunk.js", code).program.body) reachWith(inertName(node), node);
  for (let node = reached.pop(); node; node = reached.pop()) {
    methods.delete(node);
    visit(node);
  }
  return [...methods];
}

/** `others` is the code that may call into it. */
export function withoutUnusedMethods(code: string, others: string[]): string {
  const words = others.flatMap((other) => other.replace(/\/\*\*.*?\*\//gs, "").match(/[\w$]+/g) ?? []);
  const unused = unusedMethods(code, [...new Set(words)]).sort((a, b) => a.start - b.start);
  const kept = unused.map(({ start }, index) => code.slice(unused[index - 1]?.end ?? 0, start));
  return kept.join("") + code.slice(unused.at(-1)?.end ?? 0);
}

/** Trims the first script, which holds the libraries. */
export function dropUnusedMethods(): Plugin {
  return {
    name: "oneball:drop-unused-methods",
    apply: "build",
    renderChunk(code, { isEntry }, _options, { chunks }) {
      if (!isEntry) return undefined;
      const others = Object.values(chunks).filter((chunk) => !chunk.isEntry);
      return withoutUnusedMethods(
        code,
        others.flatMap(({ modules }) => Object.values(modules).map((module) => module.code ?? "")),
      );
    },
  };
}
