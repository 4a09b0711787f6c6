import { isBlocking, type Problem } from "@oneball/shared/course/problems";
import type { JSX } from "preact";
import { IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { canFinish, finishLine } from "../model/commands.ts";
import { isShaped } from "../model/corners.ts";
import { type Desk, type DeskProps, selectedParts, takeTool } from "../model/desk.ts";
import { placeOfPath, samePlace } from "../model/parts.ts";
import { isLineTool, PENS } from "../model/tools.ts";
import { words } from "../words/words.ts";

/** On a phone the list of problems is mostly scrolled away, and one of them may be why Test is off. */
function pressing({ tool, selection }: Desk, problems: Problem[]): Problem | undefined {
  const concerns = ({ path }: Problem): boolean =>
    selection.length === 0 ||
    placeOfPath(path).some((place) => selection.some((each) => samePlace(each, place)));
  return tool === "select" ? problems.filter(isBlocking).find(concerns) : undefined;
}

function advice(desk: Desk): string {
  const { tool, pen } = desk;
  if (isLineTool(tool)) return words.penAdvice[pen];
  if (tool !== "select") return words.toolAdvice[tool];
  const [part] = desk.selection.length === 1 ? selectedParts(desk) : [];
  if (part && isShaped(part)) return words.advice.line;
  if (part?.kind === "plate") return words.advice.plate;
  return desk.selection.length > 0 ? words.advice.part : words.advice.nothing;
}

/** Says what a press would do now, and offers the pens while a line is being drawn. */
export function Coach({ desk, change, problems }: DeskProps & { problems: Problem[] }): JSX.Element {
  const cause = desk.refusal ?? pressing(desk, problems)?.cause;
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
            <IconButton
              small
              kind="primary"
              icon="check"
              disabled={!canFinish(desk)}
              label={words.done}
              onClick={() => change(finishLine)}
            />
          )}
          <IconButton
            small
            icon="close"
            label={words.cancel}
            onClick={() => change((desk) => takeTool(desk, "select"))}
          />
        </div>
      )}
      <p class={cause ? "glass refusal" : "glass"} role="status">
        {cause ? words.causes[cause] : advice(desk)}
      </p>
    </div>
  );
}
