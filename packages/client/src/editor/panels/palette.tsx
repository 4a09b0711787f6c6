import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../text/editor.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ICONS } from "../icons.ts";
import { type EditorProps, takeTool } from "../model/state.ts";
import { isPlacingTool, type Tool } from "../model/tools.ts";
import { PLACING_TOOLS, type PlacingTool } from "../obstacles/table.ts";

function placingIn(group: string): Tool[] {
  return (Object.keys(PLACING_TOOLS) as PlacingTool[]).filter((tool) => PLACING_TOOLS[tool].group === group);
}

const GROUPS = {
  layout: ["select", "outline", ...placingIn("layout"), "wall", "block"],
  ground: ["sand", "ice", "water", "green", "terrace", "gap", ...placingIn("ground")],
  obstacles: placingIn("obstacles"),
  machines: placingIn("machines"),
} satisfies Record<string, Tool[]>;

function Tools({ chosen, onChoose }: { chosen: Tool; onChoose(tool: Tool): void }): JSX.Element {
  const shown = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // A tool gives way to Select after each use, and the row stays where it is for the next.
    if (chosen !== "select") shown.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  return (
    <div class="tools">
      {Object.entries(GROUPS).map(([group, tools]) => (
        <section key={group}>
          <h2>{words.groups[group as keyof typeof GROUPS]}</h2>
          {tools.map((tool) => (
            <button
              key={tool}
              ref={tool === chosen ? shown : null}
              type="button"
              class="tool"
              data-tool={tool}
              aria-pressed={tool === chosen}
              onClick={() => onChoose(tool)}
            >
              <Icon icon={isPlacingTool(tool) ? { path: PLACING_TOOLS[tool].icon } : ICONS[tool]} />
              {words.names[tool]}
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}

/** In a small window it is one row that scrolls, and ends in a button that lists every tool in a dialog. */
export function Palette({ state, change }: EditorProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);

  function take(tool: Tool): void {
    change((state) => takeTool(state, tool));
    setShowsAll(false);
  }

  return (
    <nav class="palette" aria-label={words.tools}>
      <Tools chosen={state.tool} onChoose={(tool) => take(tool === state.tool ? "select" : tool)} />
      <button type="button" class="tool all-tools" aria-haspopup="dialog" onClick={() => setShowsAll(true)}>
        <Icon icon={ICONS.all} />
        {words.allTools}
      </button>
      {showsAll && (
        <Dialog title={words.tools} onClose={() => setShowsAll(false)}>
          <Tools chosen={state.tool} onChoose={take} />
        </Dialog>
      )}
    </nav>
  );
}
