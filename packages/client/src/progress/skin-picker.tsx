import { SKINS, type Skin } from "@oneball/shared/protocol/skins";
import type { JSX } from "preact";
import { getSkin, setPreference, usePreference } from "../storage/preferences.ts";
import { progress as words } from "../text/later.ts";
import { Icon } from "../ui/icon.tsx";
import { SkinPicture } from "./skin-picture.tsx";
import { useProgress } from "./store.ts";
import { countMedals, medalsTowards, UNLOCKS } from "./unlocks.ts";
import "./skin-picker.css";

interface SkinPickerProps {
  /** Whose colour to show them in. */
  seat?: number;
  onChoose?(skin: Skin | undefined): void;
}

export function SkinPicker({ seat, onChoose }: SkinPickerProps): JSX.Element {
  const counts = countMedals(useProgress());
  const chosen = getSkin(usePreference("skin"));

  function choose(skin: Skin | undefined): void {
    setPreference("skin", skin ?? "");
    onChoose?.(skin);
  }

  return (
    <fieldset class="skins">
      <legend class="muted">{words.skinsLine}</legend>
      {[undefined, ...SKINS].map((skin) => {
        const { medals = 0, onlyGold = false } = skin ? UNLOCKS[skin] : {};
        const has = skin ? medalsTowards(skin, counts) : 0;
        const isLocked = has < medals;
        return (
          <button
            key={skin}
            type="button"
            class="boxed"
            aria-pressed={skin === chosen}
            disabled={isLocked}
            onClick={() => choose(skin)}
          >
            <SkinPicture skin={skin} seat={seat} />
            <span class="row">
              {words.skins[skin ?? "plain"]}
              {(isLocked || skin === chosen) && <Icon icon={isLocked ? "lock" : "check"} />}
            </span>
            {isLocked && <span class="muted">{words.towards(has, medals, onlyGold)}</span>}
          </button>
        );
      })}
    </fieldset>
  );
}
