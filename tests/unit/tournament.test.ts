import { TIMEOUTS } from "@oneball/server/timeouts";
import { readTournament } from "@oneball/server/tournaments/format";
import { isOver, standingsOf } from "@oneball/server/tournaments/standings";
import { enter, entryOf } from "@oneball/server/tournaments/teams";
import { expect, test } from "vitest";

const at = (now, upSince = 0) => ({ now, upSince, timeouts: TIMEOUTS });

function gathered(teamSize, people) {
  const settings = { mode: "turns", course: "id", title: "Test", holes: 9, teamSize };
  const tournament = { ...settings, version: 1, code: "A222222222", secretHash: "hash", teams: [] };
  for (let person = 0; person < people; person++) enter(tournament, `${person}`, "any", at(0));
  for (const entrant of tournament.teams.flatMap(({ entrants }) => entrants)) entrant.inRoom = true;
  return tournament;
}

/** A team for each pair of holes played and strokes against par. */
function playing(...scores) {
  const tournament = { ...gathered(2, 2 * scores.length), startsAt: 0 };
  for (const [team, [holes, toPar]] of scores.entries())
    Object.assign(tournament.teams[team], { holes, toPar });
  return tournament;
}

const sizes = ({ teams }) => teams.map(({ entrants }) => entrants.length);
const places = (tournament) => standingsOf(tournament, at(1)).teams.map(({ team, place }) => [team, place]);

test("people fill one team after another, or the smallest once some have chosen", () => {
  const tournament = gathered(5, 12);
  expect(sizes(tournament)).toEqual([5, 5, 2]);
  enter(tournament, "0", "new", at(0));
  enter(tournament, "0", "new", at(0));
  enter(tournament, "late", "any", at(0));
  expect(sizes(tournament)).toEqual([4, 5, 2, 2]);
});

test.each([
  ["a 33rd team", gathered(2, 64), "any", "32 teams and 256 people"],
  ["a 257th person", gathered(9, 256), "any", "32 teams and 256 people"],
  ["a full team", gathered(2, 3), 0, "no free place"],
  ["a team that there is not", gathered(2, 3), 2, "no free place"],
])("%s is refused, and nothing changes", (_, tournament, choice, sentence) => {
  const before = structuredClone(tournament);
  expect(() => enter(tournament, "late", choice, at(0))).toThrow(sentence);
  expect(tournament).toEqual(before);
});

test("the place of someone who never came, or has left, goes to the next", () => {
  const tournament = gathered(2, 2);
  tournament.teams[0].entrants[0].inRoom = false;
  expect(enter(tournament, "late", "any", at(TIMEOUTS.entryHold)).team).toBe(0);
  expect([sizes(tournament), entryOf(tournament, "0")]).toEqual([[2], undefined]);
});

test("after a break everyone still has their team, but for one whose place a newcomer needed", () => {
  const tournament = { ...gathered(3, 6), startsAt: 0 };
  for (const team of tournament.teams) team.holes = 4;
  for (const entrant of tournament.teams.flatMap(({ entrants }) => entrants).slice(1)) entrant.inRoom = false;
  enter(tournament, "late", "any", at(TIMEOUTS.entryHold));
  const teams = [..."012345", "late"].map((token) => entryOf(tournament, token)?.team);
  expect(teams).toEqual([0, undefined, 0, 1, 1, 1, 0]);
});

test("those who have gone cannot come back as more than 256 people", () => {
  const tournament = gathered(9, 256);
  tournament.teams[0].entrants[0].inRoom = false;
  enter(tournament, "late", "new", at(TIMEOUTS.entryHold));
  expect(entryOf(tournament, "0")).toBeUndefined();
});

test("after the start nobody changes team, and nobody joins one that has finished", () => {
  const tournament = playing([9, 0], [3, 0]);
  for (const { entrants } of tournament.teams) entrants.pop();
  expect(enter(tournament, "0", 1, at(1)).team).toBe(0);
  expect(enter(tournament, "late", "any", at(1)).team).toBe(1);
});

test("in play the score against par ranks, at the end holes played come first, and ties share a place", () => {
  const tournament = playing([0, 0], [9, 2], [1, -1], [9, 2], [9, 3]);
  expect(places(tournament).join(" ")).toBe("2,1 1,2 3,2 4,4 0,0");
  expect(places({ ...tournament, endedAt: 1 }).join(" ")).toBe("1,1 3,1 4,3 2,4 0,0");
});

test("it ends by itself once the unfinished teams are idle, but not for the time that the server was down", () => {
  const { idleTeam, idleTournament } = TIMEOUTS;
  const waiting = playing([9, 0], [3, 0]);
  const times = [at(idleTeam), at(idleTeam + 1), at(idleTeam + 1, idleTeam)];
  expect(times.map((clock) => isOver(waiting, clock))).toEqual([false, true, false]);
  const resting = playing([4, 0], [3, 0]);
  expect([idleTournament, idleTournament + 1].map((now) => isOver(resting, at(now)))).toEqual([false, true]);
  expect(isOver(gathered(2, 4), at(2 * idleTournament))).toBe(false);
});

test("a stored tournament is read whole, and one of a later version is left alone", () => {
  const tournament = playing([2, -1]);
  expect(readTournament(JSON.stringify(tournament))).toEqual(tournament);
  expect(readTournament(JSON.stringify({ ...tournament, version: 2 }))).toBeUndefined();
});
