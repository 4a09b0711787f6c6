import type { Hole } from "@oneball/shared/course/format";
import { isBlocking, type Problem } from "@oneball/shared/obstacles/causes";
import type { ComponentChildren } from "preact";
import { words } from "../../text/editor.ts";
import { Icon } from "../../ui/icon.tsx";
import { ICONS } from "../icons.ts";
import { type EditorProps, holeOn, select, takeTool } from "../model/state.ts";
import { nameOf } from "../obstacles/table.ts";
import { partsAt, placeOfPath } from "../parts/parts.ts";

/** The rest are marked on the board, and move up as these are put right. */
const MOST_LISTED = 6;

/** Such as "Gate 1: This gate has no plate". */
export function describe(hole: Hole, { path, cause }: Problem): string {
  return [...partsAt(hole, placeOfPath(path)).map(nameOf), words.causes[cause]].join(": ");
}

export function Problems({
  state,
  change,
  problems,
}: EditorProps & { problems: Problem[] }): ComponentChildren {
  if (problems.length === 0) return null;
  return (
    <section class="problems">
      <h2>{words.problems(problems.length)}</h2>
      {problems.slice(0, MOST_LISTED).map((problem) => {
        const parts = partsAt(holeOn(state), placeOfPath(problem.path));
        return (
          <button
            type="button"
            class={isBlocking(problem) ? "blocking" : ""}
            onClick={() => change((state) => select(takeTool(state, "select"), parts))}
          >
            <Icon icon={ICONS.warning} />
            {describe(holeOn(state), problem)}
          </button>
        );
      })}
    </section>
  );
}
