// The game with its HUD, on a session in this tab, with a clock that moves only when it is told to.
import "../../../../packages/client/src/ui/theme.css";
import { type LocalOptions, localSession } from "@oneball/client/net/local";
import type { Session } from "@oneball/client/net/session";
import { wakeSoundOnGestures } from "@oneball/client/sound/speaker";
import { loadText } from "@oneball/client/text/text";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { type Course, courseFormat, type HoleFile } from "@oneball/shared/course/format";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { h, render } from "preact";
import { Play } from "../../../../packages/client/src/game/play.tsx";
import { NAMES } from "../names.ts";

const eighteen = BUILT_IN_COURSES[0] as Course;
const app = document.getElementById("app") as HTMLElement;
const callbacks = new Map<number, FrameRequestCallback>();
let [now, requests] = [0, 0];

window.requestAnimationFrame = (callback) => {
  callbacks.set(++requests, callback);
  return requests;
};
window.cancelAnimationFrame = (request) => void callbacks.delete(request);

const stepped = {
  session: undefined as unknown as Session,
  events: [] as PlayEvent[],

  /** On a built-in hole by its index, or on a hole as it is written in a file. */
  start(hole: number | HoleFile, options: LocalOptions) {
    const holes = [typeof hole === "number" ? eighteen.holes[hole] : hole];
    const course = courseFormat.parse({ ...eighteen, holes });
    stepped.session = localSession({ course, courseId: "", mode: "turns" }, options);
    for (const [seat, person] of stepped.session.confirmed()?.people.seated ?? [])
      person.name = NAMES[seat] as string;
    stepped.events = [];
    stepped.session.onEvent((event) => stepped.events.push(event));
    now = 0;
    stepped.session.frame(now);
  },

  /** Puts the session on the screen, past the fly-over and the hole's title. */
  async show() {
    await loadText();
    render(null, app);
    render(h(Play, { session: stepped.session, onLeave() {} }), app);
    await document.fonts.load("500 1em Fredoka");
    await stepped.draw(0);
    window.oneball?.stage.camera.skipFlyover();
    await stepped.draw(0);
    for (const animation of document.getAnimations()) animation.currentTime = 5000;
  },

  /** Plays on for this many milliseconds, and draws nothing. */
  skip(ms: number) {
    now += ms;
    return stepped.session.frame(now);
  },

  /** One frame, this many milliseconds after the last. The style sheets' animations keep the same time. */
  async draw(ms: number) {
    now += ms;
    const due = [...callbacks.values()];
    callbacks.clear();
    for (const callback of due) callback(now);
    await new Promise((resolve) => setTimeout(resolve));
    for (const animation of document.getAnimations()) {
      animation.currentTime = animation.playState === "paused" ? Number(animation.currentTime) + ms : 0;
      animation.pause();
    }
  },
};

export type Stepped = typeof stepped;
wakeSoundOnGestures();
Object.assign(window, { stepped });
