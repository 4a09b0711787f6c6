import { writePicture } from "./webp.ts";

/** The picture that a chat shows with a link: the screenshot without its HUD, at the size that chats ask for. */
export function writePreview(screenshot: Buffer): void {
  writePicture(
    "packages/client/public/preview.jpg",
    [screenshot],
    "-vf crop=1104:580:88:66,scale=1200:630 -q:v 5",
  );
}
