import type { RoomRequest } from "../net/connect.ts";

export type NewRoom = Pick<RoomRequest, "mode" | "course">;

/** Goes to a page by its query, such as `?editor`. The front page's is empty. */
export function navigate(query: string, state?: NewRoom): void {
  history.pushState(state, "", location.pathname + query);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** `?room` without a code asks the server for a new room. */
export function openRoom(room: NewRoom = {}): void {
  navigate("?room", room);
}

export function roomQuery(code: string): string {
  return `?${new URLSearchParams({ room: code })}`;
}

/** From a code in any case and spacing, or from a whole invite link. */
export function codeFrom(typed: string): string {
  return (/[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed).replace(/[^a-z\d]/gi, "").toUpperCase();
}
