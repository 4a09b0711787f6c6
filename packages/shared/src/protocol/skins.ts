/** How a puck and its trail can look, besides plain. They change nothing in play, so the world has none. */
export const SKINS = ["comet", "bubbles", "sparks", "ribbon", "gold"] as const;
export type Skin = (typeof SKINS)[number];
