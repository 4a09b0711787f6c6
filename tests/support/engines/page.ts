// Playwright drives only its own builds of Firefox and WebKit, and the tests use the system's.
import { writeFile } from "node:fs/promises";
import type { Page } from "playwright-core";

export const VIEWPORT = { width: 800, height: 500 };

/** The part of Playwright's `Page` that works in every engine. */
export interface EnginePage {
  goto(url: string): Promise<unknown>;
  /** The argument and the result must survive JSON. */
  evaluate<Result, Argument>(
    work: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  mouse: Pick<Page["mouse"], "move" | "down" | "up">;
  keyboard: Pick<Page["keyboard"], "type">;
  screenshot(options: { path: string }): Promise<unknown>;
}

/** What WebDriver and WebDriver BiDi both do, each with commands of its own. */
interface Driver {
  navigate(url: string): Promise<unknown>;
  /** Runs an expression whose value is a promise of a string. */
  run(expression: string): Promise<string>;
  /** One input source, with its actions. */
  perform(source: object): Promise<void>;
  /** A PNG, in base 64. */
  capture(): Promise<string>;
}

export function pageOn({ navigate, run, perform, capture }: Driver): EnginePage {
  const mouse = (action: object) => perform({ type: "pointer", id: "mouse", actions: [action] });
  return {
    goto: navigate,
    async evaluate(work, argument) {
      const call = `(${work})(${JSON.stringify(argument)})`;
      return JSON.parse(await run(`(async () => JSON.stringify({ result: await ${call} }))()`)).result;
    },
    mouse: {
      move: (x, y) => mouse({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => mouse({ type: "pointerDown", button: 0 }),
      up: () => mouse({ type: "pointerUp", button: 0 }),
    },
    keyboard: {
      type(text) {
        const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
        return perform({ type: "key", id: "keyboard", actions });
      },
    },
    screenshot: async ({ path }) => writeFile(path, await capture(), "base64"),
  };
}
