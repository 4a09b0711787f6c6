import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import type { Request, Response } from "express";

/** Unzipped on the way, for a client that does not take gzip. */
export async function sendGzippedJson(request: Request, response: Response, zipped: Buffer): Promise<void> {
  response.type("json").vary("Accept-Encoding");
  if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(zipped);
  else await pipeline(Readable.from([zipped]), createGunzip(), response);
}
