import { watchQuality } from "@oneball/client/scene/quality";
import { expect, test } from "vitest";

/** Draws for this many seconds on a device whose frames take as long as `cost` says, and lists their qualities. */
function device(forced?) {
  const qualityAt = watchQuality(forced);
  let now = 0;
  return (seconds, cost) => {
    const drawn = [];
    for (const end = now + seconds * 1000; now < end; now += cost(drawn.at(-1))) drawn.push(qualityAt(now));
    return drawn;
  };
}

const smooth = () => 16.7;

test("a slow device sheds pixels until it keeps up, and then seldom tries for more", () => {
  const run = device();
  const cost = ({ density }) => Math.max(16.7, 14 * density ** 2);
  expect(run(4, cost).at(-1)).toMatchObject({ density: 1, detailed: true });
  run(300, cost);
  const later = run(300, cost);
  expect(later.filter(({ density }) => density > 1).length / later.length).toBeLessThan(0.01);
});

test("a crawling device goes straight to the plain picture, and comes back when it is quick again", () => {
  const run = device();
  expect(run(3, () => 300).at(-1).detailed).toBe(false);
  expect(run(200, smooth).at(-1)).toMatchObject({ density: 2, detailed: true });
});

test("a hidden tab costs no quality, and a cap of 30 frames a second costs no detail", () => {
  const run = device();
  run(0.5, smooth);
  run(1, () => 60_000);
  expect(run(3, smooth).every(({ density }) => density === 2)).toBe(true);
  expect(run(60, () => 33.4).at(-1)).toMatchObject({ density: 1, detailed: true });
});

test("a forced quality stays, whatever the frame rate", () => {
  expect(device("high")(20, () => 500).every(({ density }) => density === 2)).toBe(true);
  expect(device("low")(200, smooth).some(({ detailed }) => detailed)).toBe(false);
});
