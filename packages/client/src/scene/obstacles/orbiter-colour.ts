import type { Orbiter } from "@oneball/shared/obstacles/orbiters";

const MOONS = [0xffe066, 0x9fd0ff, 0xffa8d8];
export const DRONE = 0xff6a5e;

export function orbiterColour({ kind }: Orbiter, index: number): number {
  return kind === "steered" ? DRONE : (MOONS[index % MOONS.length] as number);
}
