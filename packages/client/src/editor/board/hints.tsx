import { isBlocking, type Problem } from "@oneball/shared/obstacles/causes";
import type { JSX } from "preact";
import { words } from "../../text/editor.ts";
import { IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { afterLine, canFinish, dropLine, finishLine } from "../model/commands.ts";
import { type EditorProps, type EditorState, holeOn, onlySelected, takeTool } from "../model/state.ts";
import { isLineTool, PENS } from "../model/tools.ts";
import { describe } from "../panels/problems.tsx";
import { isShaped } from "../parts/corners.ts";
import { placeOfPath, samePlace } from "../parts/parts.ts";

/** Why Test is off. On a phone the list of problems is mostly scrolled away. One in the selection comes first. */
function firstBlocking({ selection }: EditorState, problems: Problem[]): Problem | undefined {
  const blocking = problems.filter(isBlocking);
  const isSelected = ({ path }: Problem): boolean =>
    placeOfPath(path).some((place) => selection.some((each) => samePlace(each, place)));
  return blocking.find(isSelected) ?? blocking[0];
}

function advice(state: EditorState): string {
  const { tool, pen } = state;
  if (isLineTool(tool)) return words.penAdvice[pen];
  if (tool !== "select") return words.toolAdvice[tool];
  const part = onlySelected(state);
  if (part && isShaped(part)) return words.advice.line;
  if (part?.field === "plates") return words.advice.plate;
  return state.selection.length > 0 ? words.advice.part : words.advice.nothing;
}

/** Says what a press would do now, and offers the pens while a line is being drawn. */
export function Hints({ state, change, problems }: EditorProps & { problems: Problem[] }): JSX.Element {
  const { tool, refusal } = state;
  const problem = firstBlocking(state, problems);
  return (
    <div class="hints">
      {isLineTool(state.tool) && (
        <div class="pens glass">
          {PENS.map((pen) => (
            <IconButton
              key={pen}
              small
              icon={ICONS[pen]}
              label={words.pens[pen]}
              aria-pressed={state.pen === pen}
              onClick={() => change(afterLine((state) => ({ ...takeTool(state, tool), pen })))}
            />
          ))}
          {state.pen === "corners" && (
            <IconButton
              small
              kind="primary"
              icon="check"
              disabled={!canFinish(state)}
              label={words.done}
              onClick={() => change(finishLine)}
            />
          )}
          <IconButton small icon="close" label={words.cancel} onClick={() => change(dropLine)} />
        </div>
      )}
      <div class="remarks" role="status">
        {problem && !refusal && <p class="glass refusal">{words.noTest(describe(holeOn(state), problem))}</p>}
        {refusal && <p class="glass refusal">{words.causes[refusal]}</p>}
        {!refusal && (!problem || tool !== "select") && <p class="glass">{advice(state)}</p>}
      </div>
    </div>
  );
}
