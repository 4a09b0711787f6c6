import { useEffect, useState } from "preact/hooks";
import { createListeners } from "../../net/listeners.ts";
import { getPreference, setPreference } from "../../storage/preferences.ts";

const changes = createListeners<[muted: boolean]>();

export function muteReactions(muted: boolean): void {
  setPreference("reactions", muted ? "muted" : "shown");
  changes.notify(muted);
}

export function useReactionsMuted(): boolean {
  const [muted, setMuted] = useState(() => getPreference("reactions") === "muted");
  useEffect(() => changes.subscribe(setMuted), []);
  return muted;
}
