import { cornersOfLane, laneBetween, pointIn } from "@oneball/shared/geometry/lanes";
import { boxOf, segmentEnds, segmentsOf, toVec } from "@oneball/shared/geometry/shapes";
import { NOBODY } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import { cubeCorners, cubeReach } from "@oneball/shared/obstacles/cube";
import { BoxGeometry } from "three";
import { shownName } from "../../text/names.ts";
import { seatColour, WHITE } from "../colours.ts";
import type { Piece } from "../paint/lit-material.ts";
import { between, type DrawPart, SHADOW, shadowOf } from "../play/frame-context.ts";

const CORNER_COLOURS = [0x2a4fd6, 0xff2e63, 0x6a2fb0, 0xff7a1c, 0x35e0ff, 0xffe14d, 0xb56bff, 0xff6fb5];

/** 24 vertices and 36 indices, so that each face has its own normal. */
const CUBE: Piece = (builder) => {
  const box = new BoxGeometry();
  const [corners, normals] = [box.getAttribute("position").array, box.getAttribute("normal").array];
  for (let at = 0; at < corners.length; at += 3) {
    const [x = 0, up = 0, y = 0] = corners.slice(at, at + 3);
    const colour = CORNER_COLOURS[+(x > 0) + 2 * +(y > 0) + 4 * +(up > 0)];
    builder.point(x, up, y, colour, [...normals.slice(at, at + 3)]);
  }
  const indices = box.index?.array ?? [];
  for (let at = 0; at < indices.length; at += 3)
    builder.triangle(indices[at] as number, indices[at + 1] as number, indices[at + 2] as number);
};

export const drawCube: DrawPart<"cube"> = (frame, { size, zone }) => {
  const { world, players, terrain, ground, labels, pixel, put } = frame;
  const { cube } = world;
  const reach = cubeReach(cube, size);
  const height = terrain.heightAt(cube) + reach;
  put(CUBE, { at: cube, height, size, angle: -cube.yaw, pitch: cube.roll, colour: WHITE, glow: 0.4 });

  // The zone bounds the cube's centre, and what a player needs to see is how far the cube itself can go.
  const { minX, minY, maxX, maxY } = boxOf(zone.map(toVec));
  const middle = (minY + maxY) / 2;
  const fence = laneBetween([minX - size / 2, middle], [maxX + size / 2, middle], maxY - minY + size);
  const colour = seatColour(cube.holder);
  ground.strip(fence.start, pointIn(fence, fence.length), fence.width / 2, colour, 0.13);
  for (const [from, to] of segmentsOf(cornersOfLane(fence), true).map(segmentEnds))
    ground.dots(from, to, Math.max(0.6, 1.2 * pixel), colour, 0.9, 3.5);

  const [a, b, c, d] = cubeCorners(cube, size) as [Vec, Vec, Vec, Vec];
  const [back, front] = [between(a, b, 0.5), between(c, d, 0.5)];
  for (const lift of [0, reach * 0.5, reach])
    ground.strip(shadowOf(frame, back, lift), shadowOf(frame, front, lift), reach, SHADOW, 0.17, 2);
  if (cube.holder === NOBODY) return;
  for (const [from, to] of segmentsOf([a, b, c, d], true).map(segmentEnds)) {
    ground.line(from, to, 2, WHITE, 1);
    ground.line(from, to, 1.4, colour, 1);
  }
  const name = shownName(players.seated.get(cube.holder)?.name ?? "");
  if (name) labels.place(labels.letter(name, colour), frame.project(cube, 2 * reach), 22);
};
