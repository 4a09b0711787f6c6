import { BUILT_IN_HOLES } from "../../packages/shared/src/course/built-in.ts";
import type { Theme } from "../../packages/shared/src/course/format.ts";
import { startHarness } from "../../tests/support/harness.ts";
import { fromDataUrl, writeWebp } from "./webp.ts";

/** The built-in holes of these themes, three to a row, each with its name and par. */
export async function makeContactSheet(name: string, themes: Theme[]): Promise<void> {
  const harnesses = await startHarness();
  const page = await harnesses.open("?quality=high", {
    viewport: { width: 800, height: 520 },
    deviceScaleFactor: 0.75,
    reducedMotion: "reduce",
  });
  const frames: Buffer[] = [];
  for (const [index, hole] of BUILT_IN_HOLES.entries()) {
    if (!themes.some((theme) => theme === hole.theme)) continue;
    const picture = await page.evaluate(
      async ({ index, caption }) => {
        harness.stage.camera.setInsets({ top: 16, right: 0, bottom: 44, left: 0 });
        await harness.openWhole(index);
        harness.play(40);
        harness.draw();
        const { width, height } = harness.canvas;
        const card = Object.assign(document.createElement("canvas"), { width, height });
        const pen = card.getContext("2d") as CanvasRenderingContext2D;
        pen.drawImage(harness.canvas, 0, 0);
        Object.assign(pen, { font: "500 22px Fredoka", fillStyle: "#fffaf0" });
        pen.roundRect(10, height - 46, pen.measureText(caption).width + 28, 36, 18);
        pen.fill();
        pen.fillStyle = "#12302b";
        pen.fillText(caption, 24, height - 20);
        return card.toDataURL();
      },
      { index, caption: `${frames.length + 1}  ${hole.name} · par ${hole.par}` },
    );
    frames.push(fromDataUrl(picture));
  }
  await harnesses.stop();
  writeWebp(
    name,
    frames,
    `-vf tile=3x${frames.length / 3}:padding=6:color=white -frames:v 1 -c:v libwebp -quality 72`,
  );
}
