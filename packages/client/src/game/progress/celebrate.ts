import type { JSX } from "preact";
import { SHOWN_MS, toast } from "../../ui/toast.tsx";

/** A toast may cover the cup, so it lets the ball be seen to drop. */
const DELAY_MS = 1000;

let freeAt = 0;

/** One at a time, since a hole can bring a medal, a streak and a skin at once. */
export function celebrate(message: string, picture: JSX.Element): void {
  const wait = Math.max(DELAY_MS, freeAt - performance.now());
  freeAt = performance.now() + wait + SHOWN_MS;
  setTimeout(toast, wait, message, picture);
}
