import type { ComponentChildren } from "preact";
import type { Session } from "../net/session.ts";

export interface PlayProps {
  /** Whoever made it ends it. */
  session: Session;
  onLeave(): void;
  leaveLabel?: string;
  /** Makes a new session for the same room. */
  onRetry?(): void;
  children?: ComponentChildren;
}
