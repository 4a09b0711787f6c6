// The world's plain fields, copied to the state's of the same names. They are spelled out because a loop
// over names reaches a schema's setters through V8's slow path. A setter ignores a value that it has.
import type { Settings } from "../match/settings.ts";
import type { Player, Score, World } from "../match/world.ts";
import type { Ball } from "../motion/ball.ts";
import type { Cube } from "../obstacles/cube.ts";
import type { Orbit } from "../obstacles/orbiters.ts";
import type { GameState, PlayerState } from "./state.ts";

export function writeBall(to: Ball, from: Ball): void {
  to.x = from.x;
  to.y = from.y;
  to.vx = from.vx;
  to.vy = from.vy;
  to.qx = from.qx;
  to.qy = from.qy;
  to.qz = from.qz;
  to.qw = from.qw;
}

export function writePlayer(to: PlayerState, from: Player): void {
  to.seat = from.seat;
  to.bot = from.bot;
  to.connected = from.connected;
  to.steering = from.steering;
  to.activeTick = from.activeTick;
  to.skipped = from.skipped;
  to.spent = from.spent;
  to.struck = from.struck;
  to.helped = from.helped;
  to.aimX = from.aimX;
  to.aimY = from.aimY;
  to.locked = from.locked;
  to.keys = from.keys;
  to.putts = from.putts;
  to.assists = from.assists;
  to.sinks = from.sinks;
}

export function writeOrbit(to: Orbit, from: Orbit): void {
  to.kind = from.kind;
  to.x = from.x;
  to.y = from.y;
  to.heading = from.heading;
  to.degreesPerTick = from.degreesPerTick;
  to.radius = from.radius;
  to.speed = from.speed;
  to.straightTicks = from.straightTicks;
  to.bornTick = from.bornTick;
}

export function writeCube(to: Cube, from: Cube): void {
  to.x = from.x;
  to.y = from.y;
  to.yaw = from.yaw;
  to.roll = from.roll;
  to.holder = from.holder;
  to.usedTick = from.usedTick;
}

export function writeSettings(to: Settings, from: Settings): void {
  to.springScale = from.springScale;
  to.springDamp = from.springDamp;
  to.orbitRadius = from.orbitRadius;
  to.orbitStep = from.orbitStep;
  to.droneSpeed = from.droneSpeed;
  to.droneStep = from.droneStep;
  to.droneRun = from.droneRun;
  to.cubeMove = from.cubeMove;
  to.cubeTurn = from.cubeTurn;
  to.cubeForward = from.cubeForward;
}

export function writeScore(to: Score, from: Score): void {
  to.strokes = from.strokes;
  to.par = from.par;
  to.sankBy = from.sankBy;
  to.putters = from.putters;
  to.helpers = from.helpers;
}

export function writeProgress(to: GameState, from: World): void {
  to.tick = from.tick;
  to.courseId = from.courseId;
  to.mode = from.mode;
  to.hole = from.hole;
  to.holeTick = from.holeTick;
  to.phase = from.phase;
  to.phaseTick = from.phaseTick;
  to.lieX = from.lieX;
  to.lieY = from.lieY;
  to.stuckTicks = from.stuckTicks;
  to.hiddenTicks = from.hiddenTicks;
  to.strokes = from.strokes;
  to.par = from.par;
  to.putter = from.putter;
  to.putters = from.putters;
  to.helpers = from.helpers;
  to.turnSeat = from.turn;
  to.turnSeconds = from.turnSeconds;
  to.fireTick = from.fireTick;
}
