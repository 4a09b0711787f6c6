import { randomBytes } from "node:crypto";
import { joinOptions } from "@oneball/shared/protocol/messages";
import { TOURNAMENT_PREFIX } from "@oneball/shared/protocol/tournament";
import express, { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { hashOf, newCode, readCode } from "../codes.ts";
import type { Library } from "../courses/library.ts";
import { roundFor } from "../courses/round.ts";
import { parseRequest } from "../http/parse.ts";
import type { Limits } from "../limits/limits.ts";
import { Refused } from "../refused.ts";
import { settingsFormat, type Tournament, VERSION } from "./format.ts";
import { standingsOf } from "./standings.ts";
import { type Clock, enter, entryOf, isInUse } from "./teams.ts";
import type { TournamentStore } from "./tournament-store.ts";

const BODY_BYTES = 1024;

const entryFormat = z.object({ team: z.union([z.int().min(0), z.enum(["new", "any"])]).default("any") });
const tokenFormat = z.object({ token: joinOptions.shape.token.unwrap() });

/** A player's token or the organiser's secret. */
const bearerOf = (request: Request): string | undefined =>
  /^Bearer (.+)$/i.exec(request.get("authorization") ?? "")?.[1];

const tokenHashOf = (request: Request): string =>
  hashOf(parseRequest(tokenFormat, { token: bearerOf(request) }).token);

function start(tournament: Tournament, clock: Clock): void {
  if (tournament.endedAt !== undefined) throw new Refused("tournamentOver");
  if (tournament.startsAt !== undefined) return;
  if (!tournament.teams.some((team) => isInUse(team, clock)))
    throw new Refused("badOptions", "A tournament needs a team before it can start.");
  tournament.startsAt = clock.now + clock.timeouts.countdown;
}

function end(tournament: Tournament, { now }: Clock): void {
  tournament.endedAt ??= now;
}

export function tournamentRoutes(tournaments: TournamentStore, library: Library, limits: Limits): Router {
  const readBody = express.json({ limit: BODY_BYTES, inflate: false, type: () => true });

  /** A wrong code counts as a guess, as a room's does. */
  async function find(request: Request): Promise<Tournament> {
    const code = readCode(`${request.params.code}`);
    limits.codeGuesses.check(request, code);
    try {
      const found = await tournaments.read(code);
      limits.codeGuesses.record(request, code, true);
      return found;
    } catch (error) {
      if ((error as Refused).reason === "noTournament") limits.codeGuesses.record(request, code, false);
      throw error;
    }
  }

  const open: RequestHandler = async (request, response) => {
    const settings = parseRequest(settingsFormat, request.body);
    limits.newRooms.take(request);
    const { course, courseId } = await roundFor(library, settings.mode, settings.course);
    const code = TOURNAMENT_PREFIX + newCode().slice(TOURNAMENT_PREFIX.length);
    const secret = randomBytes(24).toString("base64url");
    await library.renew(courseId);
    await tournaments.create({
      ...settings,
      version: VERSION,
      code,
      secretHash: hashOf(secret),
      course: courseId,
      title: course.title,
      holes: course.holes.length,
      teams: [],
    });
    response.status(201).json({ code, secret });
  };

  function forOrganiser(change: (tournament: Tournament, clock: Clock) => void): RequestHandler {
    return async (request, response) => {
      const { code, secretHash } = await find(request);
      if (hashOf(bearerOf(request) ?? "") !== secretHash) throw new Refused("notOrganiser");
      await tournaments.update(code, change);
      response.json(standingsOf(await tournaments.read(code), tournaments.clock()));
    };
  }

  return Router()
    .post("/tournaments", readBody, open)
    .get("/tournaments/:code", async (request, response) => {
      const standings = standingsOf(await find(request), tournaments.clock());
      response.set("Cache-Control", "private, no-cache").json(standings);
    })
    .get("/tournaments/:code/entry", async (request, response) => {
      const [tokenHash, { code }] = [tokenHashOf(request), await find(request)];
      const entry = await tournaments.update(code, (latest) => entryOf(latest, tokenHash));
      response.set("Cache-Control", "no-store").json(entry ?? null);
    })
    .post("/tournaments/:code/entry", readBody, async (request, response) => {
      const [tokenHash, { team }] = [tokenHashOf(request), parseRequest(entryFormat, request.body)];
      const { code } = await find(request);
      response.json(await tournaments.update(code, (latest, clock) => enter(latest, tokenHash, team, clock)));
    })
    .post("/tournaments/:code/start", forOrganiser(start))
    .post("/tournaments/:code/end", forOrganiser(end));
}
