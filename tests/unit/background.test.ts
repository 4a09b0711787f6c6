import { createBackground } from "@oneball/server/background";
import { idOf } from "@oneball/server/courses/stored";
import { checkCourse } from "@oneball/shared/course/read";
import { expect, test } from "vitest";
import { sampleFile } from "../support/courses.ts";

const threadIds = () => process.report.getReport().workers.map(({ header }) => header.threadId);

test("the background thread ends when it is idle or crashes, and the next job starts another", async () => {
  // An earlier file's thread may still be idling in this process.
  const earlier = threadIds();
  const threads = () => threadIds().filter((id) => !earlier.includes(id)).length;
  const background = createBackground(1);
  // This title would break a splice of the holes into the wrong place.
  const course = { ...sampleFile(), title: '"holes":[] $&' };
  const check = () => background("checkUpload", Buffer.from(JSON.stringify(course)));
  const checked = { id: idOf(checkCourse(course)) };

  await expect(background("noSuchJob", 0)).rejects.toThrow("not a function");
  expect(await check()).toMatchObject(checked);
  expect(threads()).toBe(1);
  await expect.poll(threads).toBe(0);
  expect(await check()).toMatchObject(checked);
});
