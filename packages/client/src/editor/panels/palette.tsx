import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { ICONS } from "../icons.ts";
import { type DeskProps, takeTool } from "../model/desk.ts";
import type { Tool } from "../model/tools.ts";
import { words } from "../words/words.ts";

const GROUPS = {
  layout: ["select", "outline", "tee", "cup", "wall", "block"],
  ground: ["sand", "ice", "water", "green", "hill", "bowl", "ramp"],
  obstacles: ["bumper", "boost", "tunnel", "plate", "gate", "cube", "windmill", "centred", "steered"],
} satisfies Record<string, Tool[]>;

export function Palette({ desk, change }: DeskProps): JSX.Element {
  return (
    <nav class="palette" aria-label={words.tools}>
      {Object.entries(GROUPS).map(([group, tools]) => (
        <section key={group}>
          <h2>{words.groups[group as keyof typeof GROUPS]}</h2>
          {tools.map((tool) => (
            <button
              key={tool}
              type="button"
              class={`tool ${tool}`}
              aria-pressed={desk.tool === tool}
              onClick={() => change((desk) => takeTool(desk, desk.tool === tool ? "select" : tool))}
            >
              <Icon icon={ICONS[tool]} />
              {words.names[tool]}
            </button>
          ))}
        </section>
      ))}
    </nav>
  );
}
