import type { Hole } from "@oneball/shared/course/format";
import { boxOf, segmentEnds, segmentsOf, toVec } from "@oneball/shared/geometry/shapes";
import { NOBODY } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import { cubeCorners, cubeReach } from "@oneball/shared/obstacles/cube";
import { BoxGeometry, BufferAttribute, type BufferGeometry, Euler, Vector3 } from "three";
import { shownName } from "../../text/names.ts";
import { seatColour, WHITE } from "../colours.ts";
import { litMaterial } from "../paint/lit-material.ts";
import { type Actor, between, SHADOW, shadowOf } from "../play/frame-context.ts";
import type { Kit } from "./kit.ts";

const CORNER_COLOURS = [0x2a4fd6, 0xff2e63, 0x6a2fb0, 0xff7a1c, 0x35e0ff, 0xffe14d, 0xb56bff, 0xff6fb5];

/** 24 vertices and 36 indices, so that each face has its own normal. */
function cubeGeometry(): BufferGeometry {
  const geometry = new BoxGeometry();
  const corners = geometry.getAttribute("position");
  const finish = new BufferAttribute(new Float32Array(corners.count * 3), 3);
  for (let index = 0; index < corners.count; index++) {
    const corner =
      +(corners.getX(index) > 0) + 2 * +(corners.getZ(index) > 0) + 4 * +(corners.getY(index) > 0);
    finish.setXY(index, CORNER_COLOURS[corner] as number, 0.4);
  }
  return geometry.setAttribute("finish", finish);
}

/** The zone bounds the cube's centre, and what a player needs to see is how far the cube itself can go. */
function fenceOf({ size, zone }: NonNullable<Hole["cube"]>): Vec[] {
  const { minX, minY, maxX, maxY } = boxOf(
    zone.flatMap(([x, y]) => [toVec([x - size / 2, y - size / 2]), toVec([x + size / 2, y + size / 2])]),
  );
  return [toVec([minX, minY]), toVec([maxX, minY]), toVec([maxX, maxY]), toVec([minX, maxY])];
}

export function createCube({ materials }: Kit): Actor {
  const mesh = materials.add("solid", litMaterial(materials), cubeGeometry());
  const [pose, turn, scale] = [mesh.matrixWorld, new Euler(), new Vector3()];
  let fence: Vec[] = [];
  // Like a piece, it shows only in the frames that ask for it.
  mesh.onAfterRender = () => {
    mesh.visible = false;
  };
  mesh.visible = false;

  return (frame) => {
    const { world, hole, players, terrain, ground, labels, pixel } = frame;
    if (!hole.cube) return;
    mesh.visible = true;
    const { cube } = world;
    const { size } = hole.cube;
    const reach = cubeReach(cube, size);
    pose.makeRotationFromEuler(turn.set(0, cube.yaw, cube.roll, "YXZ")).scale(scale.setScalar(size));
    pose.setPosition(cube.x, terrain.heightAt(cube) + reach, cube.y);

    const colour = seatColour(cube.holder);
    if (frame.cut) fence = fenceOf(hole.cube);
    const [low, , high] = fence as [Vec, Vec, Vec];
    const middle = (low.y + high.y) / 2;
    ground.strip({ x: low.x, y: middle }, { x: high.x, y: middle }, (high.y - low.y) / 2, colour, 0.13);
    for (const [index, corner] of fence.entries())
      ground.dots(corner, fence[(index + 1) % 4] as Vec, Math.max(0.6, 1.2 * pixel), colour, 0.9, 3.5);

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
}
