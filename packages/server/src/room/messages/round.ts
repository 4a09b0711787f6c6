// What is played.
import { isWarmUp } from "@oneball/shared/match/modes/table";
import { roundFor } from "../../courses/round.ts";
import { setPaused, startRound, submit } from "../../match/match.ts";
import { Refused } from "../../refused.ts";
import { choiceOf, keepRound } from "../lobby.ts";
import type { Member } from "../roster.ts";
import type { RoomServices } from "../services.ts";
import type { Handlers } from "./context.ts";

/** Each new round may have a large hole to lay out, and each ghost is sent to everyone. */
export const STARTS = { burst: 30, perSecond: 2 };

function spendStart({ starts }: RoomServices, { address = "" }: Member): void {
  if (!starts.has(address))
    throw new Refused("tooFast", `One network address may start ${STARTS.perSecond} rounds a second.`);
  starts.spend(address);
}

export const roundHandlers = {
  start({ game, services }, from, message) {
    spendStart(services, from);
    return startRound(game.match, async (last) => {
      if (message.resume) {
        const kept = isWarmUp(last.mode) ? game.lobby?.kept : undefined;
        return kept && { ...(await roundFor(services.library, kept.mode, kept.course)), card: kept.card };
      }
      const { mode, course } = choiceOf(game.lobby, last);
      return roundFor(services.library, message.mode ?? mode, message.course ?? course);
    });
  },

  gather({ game, services }, from, message) {
    spendStart(services, from);
    return startRound(game.match, async (last) => {
      const before = choiceOf(game.lobby, last);
      const { mode = before.mode, course = before.course } = message;
      const { courseId } = await roundFor(services.library, "turns", course);
      const isThere = isWarmUp(last.mode);
      const kept = isThere ? game.lobby?.kept : (keepRound(game) ?? game.lobby?.kept);
      game.lobby = { next: { mode, course: courseId }, kept };
      game.dirty = true;
      return isThere ? undefined : roundFor(services.library, "warmup");
    });
  },

  pause({ game }, _, { paused }) {
    setPaused(game.match, paused);
    game.dirty = true;
  },

  ghost({ game, services }, from, ghost) {
    spendStart(services, from);
    game.ghost = ghost;
    game.dirty = true;
  },

  tune({ game }, _, settings) {
    submit(game.match, { type: "tune", settings });
  },
} satisfies Partial<Handlers>;
