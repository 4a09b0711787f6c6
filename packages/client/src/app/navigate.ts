import type { RoomRequest } from "../net/connect.ts";

export type NewRoom = Pick<RoomRequest, "mode" | "course">;

/** A picture quality that the address asks for lasts from page to page. */
export function addressOf(query: string): URL {
  const address = new URL(location.pathname + query, location.href);
  const quality = new URLSearchParams(location.search).get("quality");
  if (quality) address.search += `&quality=${encodeURIComponent(quality)}`;
  return address;
}

/** Goes to a page by its query, such as `?editor`. The front page's is empty. */
export function navigate(query: string, state?: NewRoom | { file: File }): void {
  history.pushState(state, "", addressOf(query));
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
