import { type Hole, holeFormat } from "@oneball/shared/course/format";
import { parFor } from "@oneball/shared/course/par";
import { withPars } from "@oneball/shared/course/write";
import type { TeamPars } from "@oneball/shared/teams/pars";
import { fit, numbersIn, type Range } from "../parts/numbers.ts";
import { type EditorState, editHole, holeOn } from "./state.ts";

export const PAR = numbersIn(holeFormat).get("par") as Range;
export const PLAYERS = numbersIn(holeFormat.shape.teamPars.unwrap().element).get("players") as Range;

const SIZES = Array.from({ length: PLAYERS.max - PLAYERS.min + 1 }, (_, index) => PLAYERS.min + index);

/** Twice the largest listed team or, past the largest that there is, a size that has no par. */
export function nextTeam({ teamPars = [] }: Hole): number | undefined {
  if (teamPars.length >= SIZES.length) return undefined;
  const listed = teamPars.map(({ players }) => players);
  const doubled = fit(2 * Math.max(0, ...listed), PLAYERS);
  return [doubled, ...SIZES].find((size) => !listed.includes(size));
}

export function editTeamPars(
  state: EditorState,
  edit: (pars: TeamPars) => TeamPars,
  name?: string,
): EditorState {
  const hole = holeOn(state);
  return editHole(state, withPars(hole, hole.par, edit(hole.teamPars ?? [])), name);
}

/** It starts at the par that the team has already, so that adding it changes no score. */
export function addTeamPar(state: EditorState): EditorState {
  const hole = holeOn(state);
  const players = nextTeam(hole);
  if (players === undefined) return state;
  const added = { players, par: parFor(hole, players) };
  return editTeamPars(state, (pars) => [...pars, added].sort((a, b) => a.players - b.players));
}
