// What is played.
import { roundFor } from "../../courses/round.ts";
import { startRound, submit } from "../../match/match.ts";
import { Refused } from "../../refused.ts";
import type { Handlers } from "./context.ts";

/** Each new round may have a large hole to lay out. */
export const STARTS = { burst: 30, perSecond: 2 };

export const roundHandlers = {
  start({ game: { match }, services: { library, starts } }, { address = "" }, message) {
    if (!starts.has(address))
      throw new Refused("tooFast", `One network address may start ${STARTS.perSecond} rounds a second.`);
    starts.spend(address);
    return startRound(match, ({ mode, courseId }) =>
      roundFor(library, message.mode ?? mode, message.course ?? courseId),
    );
  },

  tune({ game }, _, settings) {
    submit(game.match, { type: "tune", settings });
  },
} satisfies Partial<Handlers>;
