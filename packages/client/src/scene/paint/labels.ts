import type { Vec } from "@oneball/shared/motion/exact";
import { CanvasTexture, OneFactor } from "three";
import { type Colour, css, inkOn, WHITE } from "../colours.ts";
import { createBatch, square } from "./batch.ts";
import { type Materials, SHEER } from "./materials.ts";

/** In the atlas's pixels. A long name is squeezed to the widest. */
const [ATLAS, ROW, WIDEST] = [1024, 56, 340];
/** The whole atlas is sent to the GPU for each new label, so it starts this high and doubles. */
const FIRST_HEIGHT = 128;
const FONT = "500 36px Fredoka, system-ui, sans-serif";
const PEN = { font: FONT, textAlign: "center", textBaseline: "middle", lineWidth: 3.5 };

const VERTEX = /* glsl */ `
attribute vec4 first, second, third;
uniform vec2 screen;
varying vec2 spot;
varying float alpha;
void main() {
  gl_Position = vec4(((first.xy + position.xy * vec2(.5, -.5) * first.zw) / screen - .5) * vec2(2., -2.), 0., 1.);
  spot = second.xy + (position.xy * vec2(.5, -.5) + .5) * second.zw;
  alpha = third.x;
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D atlas;
varying vec2 spot;
varying float alpha;
void main() { gl_FragColor = texture2D(atlas, spot / vec2(textureSize(atlas, 0)), -.6) * alpha; }`;

export interface Label {
  x: number;
  y: number;
  /** Its width over its height. */
  aspect: number;
}

/** Words on the screen, at a size in CSS pixels. Each is lettered once, into an atlas. */
export interface Labels {
  /** On a pill of this colour or, with `bare`, in whichever ink would show on it. */
  letter(text: string, colour: Colour, bare?: boolean): Label;
  place(label: Label, centre: Vec, height: number, alpha?: number): void;
  flush(): void;
}

export function createLabels(materials: Materials): Labels {
  const canvas = Object.assign(document.createElement("canvas"), { width: ATLAS, height: FIRST_HEIGHT });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  Object.assign(pen, PEN);
  const atlas = Object.assign(new CanvasTexture(canvas), { flipY: false, premultiplyAlpha: true });
  materials.set("atlas", atlas);
  const material = materials.material(VERTEX, FRAGMENT, { ...SHEER, blendSrc: OneFactor, depthTest: false });
  const { put, flush } = createBatch(materials, "labels", material, square(), 3);
  const lettered = new Map<number, Map<string, Label>>();
  let [x, y] = [0, 0];

  function wipe(): void {
    lettered.clear();
    pen.clearRect(0, 0, ATLAS, ATLAS);
    [x, y] = [0, 0];
  }
  document.fonts.load(FONT).then(wipe, wipe);

  function grow(): void {
    const picture = pen.getImageData(0, 0, ATLAS, canvas.height);
    canvas.height *= 2;
    Object.assign(pen, PEN).putImageData(picture, 0, 0);
    atlas.dispose();
  }

  function letter(text: string, colour: Colour, bare: boolean): Label {
    const width = text.length > 1 ? Math.ceil(Math.min(WIDEST, pen.measureText(text).width + 40)) : ROW;
    if (x + width > ATLAS) [x, y] = [0, y + ROW];
    if (y + ROW > canvas.height && canvas.height < ATLAS) grow();
    if (!bare) {
      Object.assign(pen, { fillStyle: css(colour), strokeStyle: css(WHITE) });
      pen.beginPath();
      pen.roundRect(x + 4, y + 4, width - 8, ROW - 8, ROW);
      pen.fill();
      pen.stroke();
    }
    pen.fillStyle = css(inkOn(colour));
    pen.fillText(text, x + width / 2, y + ROW / 2 + 2, width - 20);
    atlas.needsUpdate = true;
    x += width;
    return { x: x - width, y, aspect: width / ROW };
  }

  return {
    letter(text, colour, bare = false) {
      const style = bare ? -inkOn(colour) : colour;
      const known = lettered.get(style)?.get(text);
      if (known) return known;
      const label = letter(text, colour, bare);
      lettered.set(style, (lettered.get(style) ?? new Map()).set(text, label));
      return label;
    },
    place(label, centre, height, alpha = 1) {
      put(centre.x, centre.y, height * label.aspect, height);
      put(label.x, label.y, ROW * label.aspect, ROW);
      put(alpha, 0, 0, 0);
    },
    flush() {
      flush();
      // Names come and go. When they have filled the atlas, those still in use are lettered again.
      if (y + ROW > ATLAS) wipe();
    },
  };
}
