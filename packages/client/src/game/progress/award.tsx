// Puts a result into the progress, and says for a moment what was new in it.
import type { Skin } from "@oneball/shared/protocol/skins";
import type { Session } from "../../net/session.ts";
import { Flame, MedalPicture } from "../../progress/medal.tsx";
import { MEDALS, medalFor, type Progress, teamSizeOf } from "../../progress/model.ts";
import { SkinPicture } from "../../progress/skin-picture.tsx";
import { addProgress, getProgress } from "../../progress/store.ts";
import { streakTo } from "../../progress/streak.ts";
import { unlockedSkins } from "../../progress/unlocks.ts";
import { getSkin, setPreference } from "../../storage/preferences.ts";
import { progress as words } from "../../text/later.ts";
import { celebrate } from "./celebrate.ts";
import type { Outcome } from "./follow.ts";

export interface Entry {
  table: "holes" | "courses" | "days" | "lateDays";
  key: string;
  /** Of the hole or the course. Without one, nothing is said of it. */
  name?: string;
  holes?: number;
}

/** A new skin is put on at once, unless the player has chosen another than their newest. */
function announceSkin(session: Session, before: Progress): void {
  const had = unlockedSkins(before);
  const skin: Skin | undefined = unlockedSkins(getProgress()).findLast((skin) => !had.includes(skin));
  if (!skin) return;
  celebrate(words.unlocked(words.skins[skin]), <SkinPicture skin={skin} seat={session.confirmed()?.seat} />);
  if (getSkin() !== had.at(-1)) return;
  setPreference("skin", skin);
  if (session.link().name === "playing") session.send("skin", { skin });
}

export function award(session: Session, { table, key, name, holes }: Entry, outcome: Outcome): void {
  const { strokes, par, players, sunk } = outcome;
  const [before, size] = [getProgress(), teamSizeOf(players)];
  const medal = sunk ? medalFor(strokes, par, holes) : "none";
  if (!addProgress({ [table]: { [key]: { [size]: { strokes, medal } } } })) return;

  const earlier = before[table][key]?.[size] ?? (table === "lateDays" ? before.days[key]?.[size] : undefined);
  const isNewMedal = MEDALS.indexOf(medal) > MEDALS.indexOf(earlier?.medal ?? "none");
  const isNewBest = sunk && earlier && strokes < earlier.strokes;
  if (name && medal !== "none" && isNewMedal)
    celebrate(words.won(words.medals[medal], name), <MedalPicture medal={medal} />);
  else if (name && isNewBest) celebrate(words.newBest(strokes, name), <MedalPicture medal={medal} />);
  if (table === "days" && !before.days[key]) celebrate(words.streak(streakTo(getProgress(), key)), <Flame />);
  announceSkin(session, before);
}
