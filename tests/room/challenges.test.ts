import { challengeIdOf } from "@oneball/shared/challenges/holes";
import { compactCourse } from "@oneball/shared/course/write";
import { mixCourse } from "@oneball/shared/daily/mixes";
import { beforeAll, expect, test } from "vitest";
import { as, create, dropLink, join } from "../support/players.ts";
import { startTestServer } from "../support/server.ts";

let url = "";
beforeAll(async () => {
  const server = await startTestServer();
  url = server.url;
  return server.stop;
});

test("a lone player's challenge is in the state, outlasts their link, opens again with the round and ends with company", async () => {
  const ada = await create(url, { ...as("Ada"), course: "challenge:mitten" });
  await expect.poll(() => ada.state.challenge.toJSON()).toEqual({ id: "mitten", result: "open", coins: 0 });
  expect((await (await fetch(`${url}courses/${ada.state.courseId}`)).json()).holes).toMatchObject([
    { name: "Mitten" },
  ]);
  ada.room.send("roll", { x: 1, y: 0, force: 0.01 });
  await expect.poll(() => ada.state.challenge.result).toBe("missed");

  await dropLink(ada);
  const { room, state } = await join(url, ada.code, as("Ada"));
  expect(state.challenge.result).toBe("missed");
  room.send("start", { course: "challenge:comet" });
  await expect.poll(() => state.challenge.toJSON()).toEqual({ id: "comet", result: "open", coins: 0 });
  room.send("addBot");
  await expect.poll(() => state.challenge.id).toBe("");
});

test("a shuffled course has its holes' challenges, and an unknown challenge is refused", async () => {
  const course = mixCourse("shuffle", 1, 1);
  const { id } = await (await fetch(`${url}courses`, { method: "POST", body: compactCourse(course) })).json();
  const { state } = await create(url, { course: id });
  await expect.poll(() => state.challenge.id).toBe(challengeIdOf(course.holes[0]));
  await expect(create(url, { course: "challenge:nowhere" })).rejects.toThrow(/course/);
});
