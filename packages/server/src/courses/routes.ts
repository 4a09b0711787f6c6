import { gzipSync } from "node:zlib";
import { TOO_BIG } from "@oneball/shared/course/read";
import { InvalidFile } from "@oneball/shared/course/reading";
import { courseSchema } from "@oneball/shared/course/schema";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import express, { type ErrorRequestHandler, type RequestHandler, Router } from "express";
import { sendGzippedJson } from "../http/gzipped.ts";
import type { Library } from "./library.ts";

/** Each is in memory while it waits for its share of the time. */
const CHECKS_AT_ONCE = 8;

const explainRefusal: ErrorRequestHandler = (error, _, __, next) => {
  if (error instanceof InvalidFile) next({ status: 400, message: error.message });
  else next(error.type === "entity.too.large" ? { status: 413, message: TOO_BIG } : error);
};

export function courseRoutes(library: Library, limitUploads: RequestHandler): Router {
  // The limit counts the bytes that come out of a compressed body, and stops inflating there.
  const readBody = express.raw({ limit: COURSE_LIMITS.bytes, type: () => true });
  const listed = gzipSync(JSON.stringify(library.listed));
  let checking = 0;

  const upload: RequestHandler = async (request, response) => {
    if (checking >= CHECKS_AT_ONCE) {
      const error = `This server checks ${CHECKS_AT_ONCE} courses at a time. Try again in a moment.`;
      return void response.status(503).json({ error });
    }
    checking++;
    const id = await library.upload(request.body ?? new Uint8Array()).finally(() => checking--);
    response.status(201).json({ id });
  };

  return Router()
    .get("/course.schema.json", (_, response) => void response.json(courseSchema()))
    .get("/courses", (request, response) =>
      sendGzippedJson(request, response.set("Cache-Control", "no-cache"), listed),
    )
    .post("/courses", limitUploads, readBody, upload, explainRefusal)
    .get("/courses/:id", async (request, response) => {
      const packed = await library.packed(request.params.id);
      if (!packed) return void response.status(404).json({ error: REFUSALS.noCourse.message });
      response.set("Cache-Control", "public, max-age=31536000, immutable");
      await sendGzippedJson(request, response, packed);
    });
}
