/** A puck, and the cursor that it chases. */
export interface Spring {
  x: number;
  y: number;
  vx: number;
  vy: number;
  targetX: number;
  targetY: number;
}

/** The defaults overshoot by about 73%, and swing with a period of about 63 ticks. */
export const SPRING_SCALE = 0.01;
export const SPRING_DAMP = 0.98;

export function stepSpring(spring: Spring, scale: number, damp: number): void {
  spring.vx = damp * (spring.vx + scale * (spring.targetX - spring.x));
  spring.vy = damp * (spring.vy + scale * (spring.targetY - spring.y));
  spring.x += spring.vx;
  spring.y += spring.vy;
}
