import { partFormats } from "@oneball/shared/course/format";
import { hashWorld } from "@oneball/shared/match/hash";
import { MODES } from "@oneball/shared/match/modes/table";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { cloneWorld } from "@oneball/shared/match/world";
import { EVENT_KINDS } from "@oneball/shared/obstacles/events";
import { SURFACE_KINDS } from "@oneball/shared/obstacles/obstacle";
import { OBSTACLE_FIELDS } from "@oneball/shared/obstacles/table";
import { expect, test } from "vitest";
import { GOLDEN_HOLES, pinOf, playGoldenMatch, readPins } from "../support/golden-match.ts";
import { begin, holeWith } from "../support/green.ts";

const ADVICE = `If you meant to change the rules, raise RULES_VERSION in packages/shared/src/match/version.ts and run
    node tests/pin-rules.ts
If version ${RULES_VERSION} was never released, or only the golden match changed, keep the version and run
    node tests/pin-rules.ts --amend
`;

const golden = playGoldenMatch();

test("the rules play the golden match as their version did when it was pinned", () => {
  const { version, hash } = readPins().at(-1);
  expect({ version: RULES_VERSION, hash: golden.hash }, ADVICE).toEqual({ version, hash });
});

test("no pinned hash was changed without its version", () => {
  const pins = readPins();
  expect(pins, `Undo the edit to rules-versions.json. ${ADVICE}`).toEqual(
    pins.map(({ hash }, index) => pinOf(index + 1, hash)),
  );
});

test("the golden match has every obstacle, mode, phase, input and event", () => {
  const holes = GOLDEN_HOLES.map(holeWith);
  for (const field of OBSTACLE_FIELDS) {
    const parts = holes.flatMap((hole) => hole[field]);
    for (const format of partFormats(field))
      expect(
        parts.some((part) => format.safeParse(part).success),
        field,
      ).toBe(true);
  }
  expect(new Set(holes.flatMap(({ surfaces }) => surfaces.map(({ kind }) => kind)))).toEqual(
    new Set(SURFACE_KINDS),
  );
  const phases = "aiming rolling splash fall sunk conceded finished".split(" ");
  const inputs = "cursor roll takeBack giveUp holdTurn assist join leave presence tune start".split(" ");
  expect(golden.met).toEqual(new Set([...MODES, ...phases, ...inputs, ...EVENT_KINDS]));
});

test("a field that is added to the world leaves its checkpoint hash as it was", () => {
  const { world } = begin(GOLDEN_HOLES[1]);
  const grown = { ...cloneWorld(world), wind: 3 };
  for (const part of [grown.ball, grown.players[0], grown.orbits[0], grown.settings]) part.spin = 1;
  expect(hashWorld(grown)).toBe(hashWorld(world));
  grown.players[0].spring.vx = 1e-9;
  expect(hashWorld(grown)).not.toBe(hashWorld(world));
});
