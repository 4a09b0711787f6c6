import { traceRound } from "@oneball/client/game/ghost/trace-round";
import { createListeners } from "@oneball/client/net/listeners";
import { checkCourse } from "@oneball/shared/course/read";
import { expect, test } from "vitest";
import { recordedMatch } from "../support/recordings.ts";
import { TAP_INS } from "../support/store.ts";

test("a page asks only for the holes that it did not see whole, and not between two holes", async () => {
  const course = checkCourse(TAP_INS);
  const match = recordedMatch({ course });
  const { world } = match;
  const { subscribe, notify } = createListeners();
  const asked = [];
  const session = {
    subscribe,
    link: () => ({ name: world.hole === 2 && world.phase === "rolling" ? "reconnecting" : "playing" }),
    confirmed: () => ({ world, seat: 0 }),
    async recording(hole) {
      asked.push([hole, world.phase]);
      return { recording: match.recorder.round.get(hole), course };
    },
  };
  const putt = { type: "roll", seat: 0, x: 1, y: 0, force: 0.3 };
  match.join(0, "Ada");
  match.tick(putt);

  const traced = new Promise((resolve) => traceRound(session, (...round) => resolve(round)));
  while (world.phase !== "finished") {
    match.tick(...(world.phase === "aiming" && world.tick > world.phaseTick + 5 ? [putt] : []));
    match.recording();
    notify();
    await null;
  }
  const [holes, players] = await traced;
  expect(asked).toEqual([
    [0, "aiming"],
    [2, "sunk"],
  ]);
  expect([holes.map(({ starts }) => starts.length), players]).toEqual([[1, 1, 1], 1]);
});
