// Game states for the page to show, made by the rules themselves.
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { WARM_UP_COURSE } from "@oneball/shared/course/warm-up";
import type { Mode } from "@oneball/shared/match/modes/table";
import { createWorld } from "@oneball/shared/match/round";
import { closeHole } from "@oneball/shared/match/scoring";
import { step } from "@oneball/shared/match/step";
import { NOBODY, SEATS, type World } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { People } from "@oneball/shared/protocol/people";
import type { Shown } from "./visitor.ts";

/** As long as a name can be. The second is as wide as one can be, and has nowhere to break. */
export const NAMES = Array.from({ length: SEATS + 2 }, (_, seat) =>
  (seat === 1 ? "W" : `${seat} Maximiliane Wollenweber`)
    .padEnd(ROOM_LIMITS.nameLength, "W")
    .slice(0, ROOM_LIMITS.nameLength),
);
export const LONG_TITLE = "Xanadu Kilimanjaro Popocatepetl Okavango Ouagadougou Titicac";
export const LONG_HINT = "Xanadu Kilimanjaro Okavango Titicaca ".repeat(6).slice(0, 200).trim();

export const EIGHTEEN = BUILT_IN_COURSES[0] as Course;

export interface State extends Partial<Omit<World, "players" | "card">> {
  mode?: Mode;
  /** How many are seated. */
  team?: number;
  /** The page's own seat. The first is the host's. */
  seat?: number;
  people?: Partial<People>;
  isScreen?: boolean;
  result?: Shown["result"];
  /** Any other change. */
  change?(world: World): unknown;
}

/** On the warm-up green, with the default course to come. */
export function gathering({ people, ...shown }: State = {}): State {
  return {
    mode: "warmup",
    course: WARM_UP_COURSE,
    ...shown,
    people: { lobby: true, nextCourseId: "next", ...people },
  };
}

/** As the room's big screen, which hosts. */
export function onScreen({ people, ...shown }: State = {}): State {
  return { ...shown, seat: NOBODY, isScreen: true, people: { host: "0", screen: "0", ...people } };
}

/** On the first hole, or on `hole` with those before it on the card. */
export function state({
  team = 4,
  seat = 0,
  people,
  isScreen,
  result,
  change,
  hole = 0,
  ...changes
}: State = {}): Shown {
  const { mode = "turns", course = mode === "practice" ? PRACTICE_COURSE : EIGHTEEN, phase } = changes;
  const seats = Array.from({ length: team }, (_, at) => at);

  function begin(card: World["card"]) {
    const world = createWorld({ course, courseId: "shown", mode, card });
    step(
      world,
      seats.map((at) => ({ type: "join", seat: at, bot: false })),
      [],
    );
    return world;
  }

  function sink(world: World, strokes = 2 + ((world.hole * 7) % 9)) {
    closeHole(Object.assign(world, { strokes, putter: (world.hole + 1) % team }), "sunk");
    return world;
  }

  const last = phase === "finished" ? course.holes.length - 1 : hole;
  let world = begin([]);
  while (world.hole < last) world = begin(sink(world).card);
  if (phase === "sunk" || phase === "conceded" || phase === "finished") sink(world, changes.strokes);
  for (const player of last > 0 ? world.players : [])
    Object.assign(player, { putts: 12 + player.seat, assists: 100 - player.seat, sinks: player.seat % 3 });
  Object.assign(world, changes);
  change?.(world);

  const person = (at: number) => ({ sessionId: String(at === seat ? 0 : at + 1), name: NAMES[at] });
  return {
    world,
    seat,
    isScreen,
    result,
    people: {
      seated: new Map(seats.map((at) => [at, person(at)])),
      spectators: team < SEATS ? [] : [person(SEATS), person(SEATS + 1)],
      host: person(0).sessionId,
      locked: false,
      replayable: world.card.length > 0,
      scorecard: {
        holes: world.card.map(({ sankBy }) => ({ sunk: phase !== "conceded", sinker: NAMES[sankBy] })),
        team: [],
      },
      ...(seat === NOBODY && { spectators: [{ sessionId: "0", name: NAMES[SEATS] }] }),
      ...people,
    },
  };
}
