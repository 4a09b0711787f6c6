import type { Hole } from "@oneball/shared/course/format";
import { withPars } from "@oneball/shared/course/write";
import { MOST_STROKES } from "@oneball/shared/solver/solve";
import type { TeamPars } from "@oneball/shared/teams/pars";
import { dequal } from "dequal/lite";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../text/editor.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ICONS } from "../icons.ts";
import { addTeamPar, editTeamPars, nextTeam, PAR, PLAYERS } from "../model/pars.ts";
import { type EditorProps, editHole, holeOn } from "../model/state.ts";
import { COUNT, NumberBox, NumberField } from "../parts/fields.tsx";
import type { Search, Solver } from "../solver.ts";

type ParsProps = EditorProps & { solver: Solver };

function verdictOf({ best, done, failed, stoppedBy }: Search): string | undefined {
  if (failed) return words.solverFailed;
  if (best && best.strokes > best.suggestedPar) return words.solvedOverPar(best.strokes, best.suggestedPar);
  if (best) return words.solved(best.strokes, best.suggestedPar);
  if (stoppedBy === "strokes") return words.stoppedAtStrokes(MOST_STROKES);
  if (stoppedBy === "budget") return words.stoppedAtBudget;
  return done ? words.unsolved : undefined;
}

function teamVerdictOf({ best, teams, done, stopped }: Search): string[] {
  if (!best) return [];
  const pars = (teams?.pars ?? []).map(({ players, par }) => words.teamPar(players, par));
  const found = pars.length > 0 ? [words.teamsSuggest(pars.join(", "))] : [];
  if (!done) return teams ? [...found, words.teamsPlaying] : found;
  if (stopped || teams?.cutShort) return [...found, words.teamsCutShort];
  return pars.length > 0 ? found : [words.teamsSame];
}

/** The hole's team pars stay as they are, unless the modelled teams have found some or have played to the end. */
function suggested(hole: Hole, { best, teams }: Search): Hole {
  const hasAnswer = teams && (teams.pars.length > 0 || (teams.share === 1 && !teams.cutShort));
  return withPars(hole, best?.suggestedPar ?? hole.par, hasAnswer ? teams.pars : hole.teamPars);
}

function ParFinder({ state, change, solver: { search, start, stop } }: ParsProps): JSX.Element {
  const finder = useRef<HTMLDivElement>(null);
  const verdict = search ? [verdictOf(search), ...teamVerdictOf(search)].join(" ") : "";
  useEffect(() => {
    // The answer is taller than the button, which on a phone is at the panel's very edge.
    if (search) finder.current?.scrollIntoView({ block: "nearest" });
  }, [search?.done, verdict]);

  const hole = holeOn(state);
  const { par, teamPars = [] } = search?.done ? suggested(hole, search) : hole;
  const sameTeamPars = dequal(teamPars, hole.teamPars ?? []);
  return (
    <div class="par-finder" ref={finder}>
      {(!search || search.stopped) && (
        <Button small icon="bot" disabled={!start} onClick={start}>
          {words.findPar}
        </Button>
      )}
      {search && !search.done && (
        <div class="row">
          <progress value={search.share} aria-label={words.findPar} />
          <Button small onClick={stop}>
            {words.stop}
          </Button>
        </div>
      )}
      <p class="solver-result" role="status">
        {verdict || undefined}
      </p>
      {(par !== hole.par || !sameTeamPars) && (
        <Button
          small
          kind="primary"
          onClick={() => change((state) => editHole(state, withPars(holeOn(state), par, teamPars)))}
        >
          {sameTeamPars ? words.usePar(par) : words.usePars}
        </Button>
      )}
    </div>
  );
}

function TeamParRow({
  change,
  entry,
  index,
}: Pick<EditorProps, "change"> & { entry: TeamPars[number]; index: number }): JSX.Element {
  const set = (field: keyof typeof entry) => (value: number) =>
    change((state) =>
      editTeamPars(
        state,
        (pars) => pars.map((each, at) => (at === index ? { ...each, [field]: value } : each)),
        `team ${index} ${field}`,
      ),
    );
  return (
    <div class="team-par">
      <span aria-hidden="true">{words.fromPlayers}</span>
      <NumberBox
        label={words.teamSize(index + 1)}
        value={entry.players}
        range={PLAYERS}
        gauge={COUNT}
        onChange={set("players")}
      />
      <span aria-hidden="true">{words.par}</span>
      <NumberBox
        label={words.parForTeam(entry.players)}
        value={entry.par}
        range={PAR}
        gauge={COUNT}
        onChange={set("par")}
      />
      <IconButton
        small
        icon={ICONS.trash}
        label={words.removeTeamPar(entry.players)}
        onClick={() => change((state) => editTeamPars(state, (pars) => pars.toSpliced(index, 1)))}
      />
    </div>
  );
}

export function Pars({ state, change, solver }: ParsProps): JSX.Element {
  const hole = holeOn(state);
  return (
    <>
      <NumberField
        label={words.par}
        value={hole.par}
        range={PAR}
        gauge={COUNT}
        onChange={(par) => change((state) => editHole(state, { ...holeOn(state), par }, "par"))}
      />
      {hole.teamPars?.map((entry, index) => (
        <TeamParRow change={change} entry={entry} index={index} />
      ))}
      <Button small disabled={nextTeam(hole) === undefined} onClick={() => change(addTeamPar)}>
        {words.addTeamPar}
      </Button>
      <ParFinder state={state} change={change} solver={solver} />
    </>
  );
}
