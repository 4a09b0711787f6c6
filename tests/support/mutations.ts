import type { createDice } from "@oneball/shared/match/rng";

type Dice = ReturnType<typeof createDice>;

const STRANGE = [
  null,
  -1,
  0,
  0.5,
  15,
  16,
  255,
  900,
  1e4,
  2 ** 32,
  -1e300,
  1e-300,
  true,
  [],
  [[]],
  {},
  [0, 0],
];
const WORDS = ["", "sunk", "practice", "water", "centred", "__proto__", "\u001b[2J", "x".repeat(500)];

/** Walks down from `root` and changes one thing. */
export function mutate(root, dice: Dice) {
  let [parent, key] = [root, dice.pick(Object.keys(root))];
  while (typeof parent[key] === "object" && Object.keys(parent[key] ?? {}).length > 0 && dice.between(0, 7))
    [parent, key] = [parent[key], dice.pick(Object.keys(parent[key]))];

  const way = dice.between(0, 5);
  if (way === 0 && Array.isArray(parent))
    parent.splice(key, 1, ...dice.pick([[], [parent[key], parent[key]]]));
  else if (way === 0) delete parent[key];
  else if (way < 3 && typeof parent[key] === "number") parent[key] += dice.between(-300, 300);
  else parent[key] = structuredClone(dice.pick([...STRANGE, ...WORDS]));
}

/** One byte changed, and now and then the end cut off. */
export function damage(bytes: Uint8Array, dice: Dice) {
  const damaged = bytes.with(dice.between(0, bytes.length - 1), dice.between(0, 255));
  return dice.between(0, 9) ? damaged : damaged.slice(0, dice.between(0, bytes.length));
}
