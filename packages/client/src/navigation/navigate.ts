import type { RoomRequest } from "../net/connect.ts";
import { goToPage, updatePage } from "./history.ts";

export type NewRoom = Pick<RoomRequest, "mode" | "course" | "lobby">;
/** The hole on show in the editor. `isBlank` is a new course, which has no draft until it is edited. */
export type EditorPlace = { hole: number; isBlank: boolean };
/** The query of the page that a challenge was opened from. */
export type ChallengeOrigin = { back: string };
type PageState = NewRoom | ChallengeOrigin | EditorPlace | { file: File };

/** A picture quality that the address asks for lasts from page to page. */
function addressOf(query: string): URL {
  const address = new URL(location.pathname + query, location.href);
  const quality = new URLSearchParams(location.search).get("quality");
  if (quality) address.search += `&quality=${encodeURIComponent(quality)}`;
  return address;
}

/** Goes to a page by its query, such as `?editor`. The front page's is empty. */
export function navigate(query: string, state?: PageState): void {
  goToPage(addressOf(query), state, false);
}

/** Goes to a page that takes this one's place in the history. */
export function redirect(query: string, state?: PageState): void {
  goToPage(addressOf(query), state, true);
}

/** Stays on this page, and changes what a reload opens. */
export function setAddress(query: string, state?: PageState): void {
  updatePage(addressOf(query), state);
}

/** `?room` without a code asks the server for a new room. */
export function openRoom(room: NewRoom = { lobby: true }): void {
  navigate("?room", room);
}

/** A new room, with this page as its big screen. */
export function openScreen(): void {
  navigate("?room&screen", { lobby: true });
}

export function challengeQuery(id: string): string {
  return `?challenge=${id}`;
}

export function roomQuery(code: string): string {
  return `?${new URLSearchParams({ room: code })}`;
}

export function screenQuery(code: string): string {
  return `${roomQuery(code)}&screen`;
}

/** From a code in any case and spacing, or from a whole invite link. */
export function codeFrom(typed: string): string {
  return (/[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed).replace(/[^a-z\d]/gi, "").toUpperCase();
}
