// Working the editor in a real page, by centimetres on the ground.
import type { Hole } from "@oneball/shared/course/format";
import type { Page } from "playwright-core";

type Ground = [x: number, y: number];

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** Resolves once the hole is drawn and framed. */
export async function boardReady(page: Page) {
  await page.locator(".overlay .ground").waitFor({ state: "attached" });
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

export function onScreen(page: Page, ...points: Ground[]) {
  return page.evaluate((points) => {
    const matrix = document.querySelector<SVGGElement>(".overlay .ground")?.getScreenCTM() ?? undefined;
    return points
      .map((point) => new DOMPoint(...point).matrixTransform(matrix))
      .map(({ x, y }) => ({ x, y }));
  }, points);
}

export async function clickAt(page: Page, ...points: Ground[]) {
  for (const { x, y } of await onScreen(page, ...points)) await page.mouse.click(x, y);
}

export async function dragAlong(page: Page, ...points: Ground[]) {
  for (const [index, { x, y }] of (await onScreen(page, ...points)).entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The holes of this page's draft, as the browser has stored them. */
export function savedHoles(page: Page): Promise<Hole[]> {
  return page.evaluate(() => {
    const draft = localStorage.getItem(`oneball.draft.${new URLSearchParams(location.search).get("editor")}`);
    return draft ? JSON.parse(draft).course.holes : [];
  });
}

export function dropFile(page: Page, content: string, selector = "body") {
  return page.locator(selector).evaluate((target, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "course.json"));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, content);
}

/** Presses Back, once the history has caught up with this many open layers. */
export async function goBack(page: Page, layers: number) {
  await page.waitForFunction((layers) => history.state.depth === layers, layers, { polling: 25 });
  await page.goBack();
}
