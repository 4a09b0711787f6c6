import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pictureName } from "../../packages/client/src/game/picker/picture-name.ts";
import { BUILT_IN_COURSES, BUILT_IN_HOLES } from "../../packages/shared/src/course/built-in.ts";
import { startHarness } from "../../tests/support/harness.ts";
import { root } from "../../tests/support/server.ts";
import { fromDataUrl, writePicture } from "./webp.ts";

const FOLDER = "packages/client/src/game/picker/pictures";

/** The round picker's view of each built-in course: a nine's finale, and the first hole of a longer one. */
export async function drawCourses(): Promise<void> {
  const harnesses = await startHarness();
  const page = await harnesses.open("?quality=high", {
    viewport: { width: 640, height: 360 },
    reducedMotion: "reduce",
  });
  mkdirSync(join(root, FOLDER), { recursive: true });
  for (const { title, holes } of BUILT_IN_COURSES) {
    const index = BUILT_IN_HOLES.findIndex(({ name }) => name === holes.at(holes.length > 9 ? 0 : -1)?.name);
    const picture = await page.evaluate(async (index) => {
      await harness.openWhole(index);
      harness.play(40);
      harness.draw();
      return harness.canvas.toDataURL();
    }, index);
    const file = join(FOLDER, pictureName(title));
    writePicture(file, [fromDataUrl(picture)], "-vf scale=320:-1 -c:v libwebp -quality 70");
  }
  await harnesses.stop();
}
