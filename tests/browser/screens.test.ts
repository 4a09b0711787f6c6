// With ONEBALL_SCREENSHOTS=de (or another language), each screen is also saved in that language, at each size.

import { LANGUAGES } from "@oneball/client/text/languages";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { screenshot } from "../support/browser.ts";
import { sharedGame } from "../support/game.ts";
import { englishIn, inspect, wordsOnPage } from "../support/screens/legibility.ts";
import { SCREENS, type Screen, TYPED } from "../support/screens/list.ts";
import { createVisitor, type Visitor } from "../support/screens/visitor.ts";

/** Ending on a small one, where the next screen is opened. */
const SIZES = [
  { width: 1280, height: 720 },
  { width: 844, height: 390 },
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 640, height: 400 },
];

const PICTURED = process.env.ONEBALL_SCREENSHOTS;

const game = sharedGame();
let visitors: Visitor[];
beforeAll(async () => {
  visitors = await Promise.all(Object.keys(LANGUAGES).map((language) => createVisitor(game, language)));
});

async function visit(visitor: Visitor, name: string, { show, toasts, ...demands }: Screen) {
  const { page, language } = visitor;
  const pictured = PICTURED === language;
  const typed = [...TYPED, ...(demands.typed ?? [])];
  await visitor.holdTimers();
  await show(visitor);
  await page.evaluate(async (toasts) => {
    document.querySelector<HTMLElement>(".toasts").style.visibility = toasts ? "" : "hidden";
    await document.fonts.ready;
  }, toasts);
  // The camera learns of a hole by drawing it.
  if (demands.ground) await visitor.drawFrame();

  const faults: string[] = [];
  for (const size of SIZES) {
    const at = `${size.width}x${size.height}`;
    if (pictured) await page.setViewportSize(size);
    for (const fault of await visitor.faultsAt(size, { ...demands, typed }))
      faults.push(`${language} ${at}: ${fault}`);
    if (pictured) {
      await visitor.painted();
      await visitor.drawFrame();
      await screenshot(page, `screens/${name.replace(/\W+/g, "-")}-${language}-${at}`);
    }
  }
  return { language, faults, typed, said: await page.evaluate(wordsOnPage) };
}

test.for(Object.keys(SCREENS))("%s: all is legible, and translated", async (name) => {
  const visits = await Promise.all(visitors.map((visitor) => visit(visitor, name, SCREENS[name])));
  const [en, ...translations] = visits;
  const untranslated = translations.flatMap(({ language, said }) =>
    englishIn(language, said, en.said, en.typed).map((word) => `${language}: "${word}" is English`),
  );
  expect([...visits.flatMap(({ faults }) => faults), ...untranslated].join("\n")).toBe("");
});

describe("the checks catch", () => {
  const at = (left: number, top: number) => `position: absolute; left: ${left}px; top: ${top}px`;
  const NARROW = "width: 60px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis";
  const LIST = `<div style="height: 60px; overflow: auto"><p style="height: 90px">First</p><p id=row>Last</p>`;

  let page: Page;
  beforeAll(async () => {
    page = await game.open("about:blank");
  });

  async function faultsIn(html: string, demands = {}) {
    await page.setContent(html);
    await page.evaluate(() => Object.assign(window, { oneball: { stage: { screenAt: (place) => place } } }));
    return page.evaluate(inspect, { typed: ["Maximiliane Wollenweber"], ...demands });
  }

  test.for([
    ["an ellipsis", `<p style="${NARROW}">Par 2 · Total +3</p>`, "is clipped by p"],
    [
      "a name cut to nothing",
      `<p style="${NARROW}; width: 12px">Maximiliane Wollenweber</p>`,
      "is clipped by p",
    ],
    ["a line cut off below", '<p style="height: 20px; overflow: hidden">One<br>Two</p>', '"Two" is clipped'],
    ["text off the screen", `<p style="${at(620, 0)}">Scorecard</p>`, "is off the screen"],
    [
      "a label wider than its button",
      '<button style="width: 30px">Scorecard</button>',
      "spills out of button",
    ],
    [
      "text under a panel",
      `<p>Total</p><div style="${at(0, 0)}; padding: 30px; background: red; pointer-events: none"></div>`,
      "is covered by div",
    ],
    [
      "a button under a panel",
      `<button aria-label=Up style="padding: 20px"></button><div style="${at(0, 0)}; padding: 30px; background: red"></div>`,
      '"Up" is covered',
    ],
    [
      "text under a panel's decoration",
      `<style>div::after { content: ""; ${at(-200, 0)}; padding: 30px }</style>
       <p>Total</p><div style="${at(200, 0)}; padding: 5px; background: red"></div>`,
      "is covered by div",
    ],
    [
      "a row under a panel that scrolls with it",
      `${LIST}<div style="margin-top: -40px; height: 40px; position: relative; background: red"></div>`,
      '"Last" is covered',
    ],
    [
      "text on text",
      `<p style="${at(0, 0)}">Putts</p><p style="${at(20, 0)}">Assists</p>`,
      'runs into "Assists"',
    ],
    ["a broken word", '<p style="width: 50px; overflow-wrap: anywhere">Doppelbogey</p>', "is broken inside"],
    ["a cut placeholder", '<input placeholder="Your name" style="width: 30px">', "is clipped by input"],
    ["a cut option", '<select style="width: 30px"><option>Meadow</select>', "is clipped by select"],
    [
      "a row that no scrolling frees",
      `${LIST}</div><div style="${at(0, 0)}; padding: 50px; background: red"></div>`,
      '"Last" is covered',
    ],
    ["a row that needs scrolling and should not", LIST, '"Last" is clipped', { inView: ["#row"] }],
    ["a hidden panel", "<p id=pad hidden>Cube</p>", "#pad is not shown", { inView: ["#pad"] }],
    [
      "a panel over the ball",
      `<canvas class=stage></canvas><div style="${at(0, 0)}; padding: 30px; background: red"></div>`,
      "ball is covered",
      { ground: { ball: { x: 20, y: 20 } } },
    ],
    [
      "a ball out of view",
      "<canvas class=stage></canvas>",
      "ball is off the screen",
      { ground: { ball: { x: -20, y: 20 } } },
    ],
  ])("%s", async ([, html, fault, demands]) => {
    expect(await faultsIn(html, demands)).toContainEqual(expect.stringContaining(fault));
  });

  test("neither a shortened name nor a row that can be scrolled to", async () => {
    expect(await faultsIn(`<p style="${NARROW}">Maximiliane Wollenweber</p>${LIST}`)).toEqual([]);
  });

  test("English in a sentence or a label, but not in a name or a loan", async () => {
    await page.setContent(
      '<p>Player 1 ist dran, Par 2</p><button aria-label="Mute"></button><p>Sunny Day</p>',
    );
    const said = await page.evaluate(wordsOnPage);
    expect(englishIn("de", said, "Player 1 is putting, Par 2, Mute, Sunny Day", ["Sunny Day"])).toEqual([
      "player",
      "mute",
    ]);
  });
});
