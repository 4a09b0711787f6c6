// A course link holds the whole file, deflated, after the #. So it opens on any server and never expires.
import { COURSE_LIMITS } from "../obstacles/limits.ts";
import { InvalidFile } from "./reading.ts";

/** The part of the address after the server's: `?course#` and URL-safe base64. */
export async function linkTo(file: Blob): Promise<string> {
  const packed = new Response(file.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `?course#${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The file in a link. Unpacking stops at the limit, so a small link cannot fill the memory. */
export async function fileInLink(link: string): Promise<Uint8Array<ArrayBuffer>> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > COURSE_LIMITS.bytes) throw new InvalidFile(["courseTooBig"]);
      output.enqueue(chunk);
    },
  });
  try {
    const base64 = link
      .slice(link.indexOf("#") + 1)
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const file = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited);
    return new Uint8Array(await new Response(file).arrayBuffer());
  } catch {
    throw new InvalidFile([size > COURSE_LIMITS.bytes ? "courseTooBig" : "damagedLink"]);
  }
}
