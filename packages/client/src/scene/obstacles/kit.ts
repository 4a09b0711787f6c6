import type { Pieces } from "../paint/lit-material.ts";
import type { Materials } from "../paint/materials.ts";
import type { Timber } from "./timber.ts";

/** What a kind builds its meshes from, once for the stage. A piece costs one draw call, however many are shown. */
export interface Kit {
  materials: Materials;
  pieces: Pieces;
  timber: Timber;
}
