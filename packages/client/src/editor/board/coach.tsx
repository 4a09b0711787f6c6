import type { JSX } from "preact";
import { Button, IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { canFinish, finishLine } from "../model/commands.ts";
import { isShaped } from "../model/corners.ts";
import { type Desk, type DeskProps, selectedParts, takeTool } from "../model/desk.ts";
import { isLineTool, PENS } from "../model/tools.ts";
import { words } from "../words/words.ts";

function advice(desk: Desk): string {
  const { tool, pen, refusal } = desk;
  if (refusal) return words.causes[refusal];
  if (isLineTool(tool)) return words.penAdvice[pen];
  if (tool !== "select") return words.toolAdvice[tool];
  const [part] = desk.selection.length === 1 ? selectedParts(desk) : [];
  if (part && isShaped(part)) return words.advice.line;
  if (part?.kind === "plate") return words.advice.plate;
  return desk.selection.length > 0 ? words.advice.part : words.advice.nothing;
}

/** Says what a press would do now, and offers the pens while a line is being drawn. */
export function Coach({ desk, change }: DeskProps): JSX.Element {
  return (
    <div class="coach">
      {isLineTool(desk.tool) && (
        <div class="pens glass">
          {PENS.map((pen) => (
            <IconButton
              key={pen}
              small
              icon={ICONS[pen]}
              label={words.pens[pen]}
              aria-pressed={desk.pen === pen}
              onClick={() => change((desk) => ({ ...desk, pen, sketch: [] }))}
            />
          ))}
          {desk.pen === "corners" && (
            <Button
              small
              kind="primary"
              icon="check"
              disabled={!canFinish(desk)}
              onClick={() => change(finishLine)}
            >
              {words.done}
            </Button>
          )}
          <IconButton
            small
            icon="close"
            label={words.cancel}
            onClick={() => change((desk) => takeTool(desk, "select"))}
          />
        </div>
      )}
      <p class={desk.refusal ? "glass refusal" : "glass"} role="status">
        {advice(desk)}
      </p>
    </div>
  );
}
