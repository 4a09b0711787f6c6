import type { HoleFile } from "../../format.ts";
import { circle } from "../drawing.ts";
import { box } from "../lanes.ts";
import { CANYON_TEXT } from "./text.ts";

/** Three levels, joined by tunnels that shoot the ball out at full speed. */
export const MINE_CART: HoleFile = {
  ...CANYON_TEXT.mineCart,

  par: 6,
  teamPars: [
    { players: 2, par: 4 },
    { players: 4, par: 3 },
    { players: 8, par: 2 },
  ],
  tee: [-112, -84],
  cup: [88, 76],
  outline: [
    [-146, -60, 0.3],
    [-104, -112, 0.35],
    [-48, -122, 0.4],
    [14, -126, 0.35],
    [74, -112, 0.1],
    [146, -66],
    [156, -60],
    [156, -42],
    [146, -42],
    [122, 46],
    [104, 46, 0.9],
    [62, 126, 0.15],
    [44, 106],
    [-44, 106, 0.15],
    [-62, 126, 0.9],
    [-104, 46],
    [-122, 46],
    [-146, -42],
    [-156, -42],
    [-156, -60],
  ],
  terraces: [
    { shape: box(-170, -58, 170, 46), height: 9 },
    { shape: box(-170, -150, 170, -58), height: 18 },
  ],
  walls: [
    {
      points: [
        [-146, -60],
        [146, -60],
      ],
    },
    {
      points: [
        [-122, 45],
        [122, 45],
      ],
    },
    {
      points: [
        [30, -56],
        [-130, -14, -0.7],
        [-130, 0],
        [30, 44],
      ],
    },
    {
      points: [
        [-64, 47, 0.2],
        [-44, 72],
        [44, 72, 0.2],
        [64, 47],
      ],
    },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [-104, -112, -0.3],
        [-48, -114, -0.3],
        [14, -116, -0.3],
        [74, -112],
        [74, -150],
        [-104, -150],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-150, -58],
        [34, -58],
        [-130, -14],
        [-130, 0],
        [34, 45],
        [-150, 45],
      ],
    },
    { kind: "sand", shape: box(-140, 46, 140, 140) },
    { kind: "green", shape: circle(-84, 88, 32) },
    { kind: "green", shape: circle(84, 88, 32) },
    { kind: "green", shape: box(-84, 72, 84, 106) },
  ],
  slopes: [
    { kind: "hill", at: [118, -72], radius: 22, height: -3 },
    { kind: "hill", at: [-122, -7], radius: 20, height: -3 },
  ],
  tunnels: [
    { from: [118, -72], to: [116, -7], degrees: 180, speed: 3 },
    { from: [-122, -7], to: [-100, 89], degrees: 0, speed: 3 },
  ],
  bars: [
    { from: [62, -42], to: [62, 30], degrees: 90, length: 22, ticks: 200 },
    { from: [10, 30], to: [10, -42], degrees: 90, length: 22, ticks: 200 },
  ],
};
