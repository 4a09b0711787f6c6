// Usage: node bot.js CODE [SERVER]. Lengths are centimetres, and time is ticks, 60 a second.
import { Client } from "@colyseus/sdk";

const FULL_FORCE = 1.35;
/** On level grass: how far a full putt runs, and how far a ball runs for each unit of its speed. */
const FULL_RUN = 146;
const RUN_PER_SPEED = 49;
/** A puck trails its cursor by about this many ticks. */
const PUCK_LAG = 9;

const [code, address = "http://localhost:2567"] = process.argv.slice(2);
if (!code) fail("Usage: node bot.js CODE [SERVER]");
const server = address.replace(/\/$/, "");
const room = await new Client(server)
  .joinById(code, { name: "Example bot" })
  .catch((error) => fail(`Could not join ${code} at ${server}: ${error.message}`));
console.log(`Joined ${room.roomId}. Press Ctrl+C to leave.`);
process.once("SIGINT", () => room.leave());
room.onLeave(() => process.exit());
room.onMessage("*", (type, content) => type === "refused" && console.error(content.message));

const courses = new Map();
room.onStateChange(async (state) => {
  const { courseId, hole } = state;
  if (!courses.has(courseId)) courses.set(courseId, fetchCourse(courseId));
  const cup = (await courses.get(courseId)).holes[hole]?.cup;
  if (!cup || !state.players.has(room.sessionId)) return;
  if (state.phase === "aiming") putt(state, cup);
  if (state.phase === "rolling") help(state, cup);
});

/** Straight at the cup, hard enough to run a little past it. */
function putt({ ball, mode, turn, tick, phaseTick }, [cupX, cupY]) {
  // Where there are no turns, people get the first go.
  const wait = mode === "turns" ? 60 : 480;
  if (mode === "practice" || (mode === "turns" && turn !== room.sessionId) || tick < phaseTick + wait) return;
  const [x, y] = [cupX - ball.x, cupY - ball.y];
  room.send("roll", { x, y, force: FULL_FORCE * Math.min(1, (Math.hypot(x, y) + 15) / FULL_RUN) });
}

/** Gets behind the ball, and pushes it so that it comes to rest nearer the cup. */
function help({ ball, players, springs }, [cupX, cupY]) {
  const puck = springs.get(room.sessionId);
  const missX = cupX - (ball.x + ball.vx * RUN_PER_SPEED);
  const missY = cupY - (ball.y + ball.vy * RUN_PER_SPEED);
  const miss = Math.hypot(missX, missY);
  if (players.get(room.sessionId).spent || miss < 3) return;

  const [pushX, pushY] = [missX / miss, missY / miss];
  const [gapX, gapY] = [ball.x - puck.x, ball.y - puck.y];
  const gap = Math.hypot(gapX, gapY);
  const linedUp = gap < 18 && gapX * pushX + gapY * pushY > 0.9 * gap;
  // Where the puck should be, measured along the push. It meets the ball at -7.
  const reach = linedUp ? Math.min(miss / 6, 10) - 6 : -13;
  room.send("cursor", {
    x: ball.x + ball.vx * PUCK_LAG + pushX * reach,
    y: ball.y + ball.vy * PUCK_LAG + pushY * reach,
  });
}

async function fetchCourse(id) {
  const response = await fetch(`${server}/courses/${id}`);
  return response.ok ? response.json() : fail(`Could not fetch the course: ${response.status}`);
}

function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
