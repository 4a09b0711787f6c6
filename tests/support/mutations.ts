import type { createRng } from "@oneball/shared/match/rng";

type Rng = ReturnType<typeof createRng>;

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
export function mutate(root, rng: Rng) {
  let [parent, key] = [root, rng.pick(Object.keys(root))];
  while (typeof parent[key] === "object" && Object.keys(parent[key] ?? {}).length > 0 && rng.between(0, 7))
    [parent, key] = [parent[key], rng.pick(Object.keys(parent[key]))];

  const way = rng.between(0, 5);
  if (way === 0 && Array.isArray(parent))
    parent.splice(key, 1, ...rng.pick([[], [parent[key], parent[key]]]));
  else if (way === 0) delete parent[key];
  else if (way < 3 && typeof parent[key] === "number") parent[key] += rng.between(-300, 300);
  else parent[key] = structuredClone(rng.pick([...STRANGE, ...WORDS]));
}

/** One byte changed, and now and then the end cut off. */
export function damage(bytes: Uint8Array, rng: Rng) {
  const damaged = bytes.with(rng.between(0, bytes.length - 1), rng.between(0, 255));
  return rng.between(0, 9) ? damaged : damaged.slice(0, rng.between(0, bytes.length));
}
