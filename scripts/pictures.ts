// Makes the pictures in docs/images, and those of the round picker. It needs Chromium and ffmpeg.
// Usage: node scripts/pictures.ts [courses] [editor] [holes] [holes-THEME] [screenshot] [play]

import { drawCourses } from "./pictures/courses.ts";
import { pictureEditor } from "./pictures/editor.ts";
import { recordPlay } from "./pictures/play.ts";
import { takeScreenshot } from "./pictures/screenshot.ts";
import { makeContactSheet } from "./pictures/sheet.ts";

const PICTURES = {
  courses: drawCourses,
  editor: pictureEditor,
  holes: (name: string) => makeContactSheet(name, ["meadow", "dusk"]),
  "holes-alpine": (name: string) => makeContactSheet(name, ["alpine"]),
  "holes-workshop": (name: string) => makeContactSheet(name, ["workshop"]),
  "holes-canyon": (name: string) => makeContactSheet(name, ["canyon"]),
  "holes-station": (name: string) => makeContactSheet(name, ["station"]),
  screenshot: takeScreenshot,
  play: recordPlay,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown) {
  console.error(`"${unknown}" is not one of: ${Object.keys(PICTURES).join(", ")}.`);
  process.exit(2);
}
for (const [name, make] of Object.entries(PICTURES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  await make(name);
  console.log(name);
}
