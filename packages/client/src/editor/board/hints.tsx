import { isBlocking, type Problem } from "@oneball/shared/course/problems";
import type { JSX } from "preact";
import { IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { afterLine, canFinish, dropLine, finishLine } from "../model/commands.ts";
import { isShaped } from "../model/corners.ts";
import { placeOfPath, samePlace } from "../model/parts.ts";
import { type Desk, type DeskProps, holeOn, selectedParts, takeTool } from "../model/state.ts";
import { isLineTool, PENS } from "../model/tools.ts";
import { describe } from "../panels/problems.tsx";
import { words } from "../words/words.ts";

/** Why Test is off. On a phone the list of problems is mostly scrolled away. One in the selection comes first. */
function firstBlocking({ selection }: Desk, problems: Problem[]): Problem | undefined {
  const blocking = problems.filter(isBlocking);
  const isSelected = ({ path }: Problem): boolean =>
    placeOfPath(path).some((place) => selection.some((each) => samePlace(each, place)));
  return blocking.find(isSelected) ?? blocking[0];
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
  const { tool, refusal } = desk;
  const problem = firstBlocking(desk, problems);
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
              onClick={() => change(afterLine((desk) => ({ ...takeTool(desk, tool), pen })))}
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
          <IconButton small icon="close" label={words.cancel} onClick={() => change(dropLine)} />
        </div>
      )}
      <div class="remarks" role="status">
        {problem && !refusal && <p class="glass refusal">{words.noTest(describe(holeOn(desk), problem))}</p>}
        {refusal && <p class="glass refusal">{words.causes[refusal]}</p>}
        {!refusal && (!problem || tool !== "select") && <p class="glass">{advice(desk)}</p>}
      </div>
    </div>
  );
}
