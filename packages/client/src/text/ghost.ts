import { onDemand } from "./text.ts";

export const { default: words } = await onDemand.ghost();
