// A hand that trembles, on a real mouse or touch screen. It keeps its own clock and stamps each event with
// it, so the page sees the same gesture however slow the machine is.
import { setTimeout as sleep } from "node:timers/promises";
import type { Vec } from "@oneball/shared/motion/exact";
import type { Page } from "playwright-core";

/** In pixels, either way. */
const TREMBLE = 1.5;
const EVENT_MS = 40;

export async function tremblingHand(page: Page, device: "mouse" | "touch") {
  const devtools = await page.context().newCDPSession(page);
  let at: Vec = { x: 5, y: 5 };
  let down = false;
  let clock = Date.now();
  let events = 0;

  async function send(action: "down" | "move" | "up") {
    events++;
    const [x, y] = [at.x + TREMBLE * Math.sin(events * 2.4), at.y + TREMBLE * Math.cos(events * 1.7)];
    const timestamp = clock / 1000;
    await sleep(Math.max(0, clock - Date.now()));
    if (device === "mouse") {
      const type = ({ down: "mousePressed", move: "mouseMoved", up: "mouseReleased" } as const)[action];
      const button = down || action === "up" ? "left" : "none";
      await devtools.send("Input.dispatchMouseEvent", { type, x, y, timestamp, button, buttons: +down });
    } else if (down || action === "up") {
      const type = ({ down: "touchStart", move: "touchMove", up: "touchEnd" } as const)[action];
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        timestamp,
        touchPoints: down ? [{ x, y }] : [],
      });
    }
  }

  const hand = {
    /** Sets the time of its next event. */
    startAt(time = Date.now()) {
      clock = time;
    },
    async move(to: Vec, ms: number) {
      for (let left = Math.ceil(ms / EVENT_MS); left > 0; left--) {
        at = { x: at.x + (to.x - at.x) / left, y: at.y + (to.y - at.y) / left };
        clock += EVENT_MS;
        await send("move");
      }
    },
    moveBy: (x: number, y: number, ms: number) => hand.move({ x: at.x + x, y: at.y + y }, ms),
    rest: (ms: number) => hand.move(at, ms),
    press(spot = at) {
      [at, down] = [spot, true];
      return send("down");
    },
    lift() {
      down = false;
      return send("up");
    },
    /** Quick, and still moving when it leaves the screen. */
    async swipe(from: Vec, to: Vec) {
      await hand.press(from);
      await hand.move(to, 160);
      await hand.lift();
    },
    /** Unhurried, and at rest before it lets go. */
    async slide(from: Vec, to: Vec) {
      await hand.press(from);
      await hand.move(to, 320);
      await hand.rest(240);
      await hand.lift();
    },
    async tap(spot: Vec) {
      await hand.press(spot);
      await hand.rest(80);
      await hand.lift();
    },
  };
  return hand;
}
