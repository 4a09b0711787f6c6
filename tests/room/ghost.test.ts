import { GHOST_BYTES, PACKED_GHOST } from "@oneball/shared/protocol/ghost";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test } from "vitest";
import { create, join, settled } from "../support/players.ts";
import { startTestServer } from "../support/server.ts";

test("everyone has the ghost that the host has chosen, also whoever joins later", async () => {
  const server = await startTestServer();
  onTestFinished(() => server.stop());
  const host = await create(server.url);
  const ghost = Buffer.alloc(GHOST_BYTES, "ghost");
  host.room.sendBytes(PACKED_GHOST, ghost);
  await expect.poll(() => host.state.ghost).toBe(ghost.toString("base64"));

  const guest = await join(server.url, host.code);
  guest.room.sendBytes(PACKED_GHOST, new Uint8Array());
  host.room.sendBytes(PACKED_GHOST, Buffer.alloc(GHOST_BYTES + 1));
  await Promise.all([settled(guest), settled(host)]);
  expect(guest.heard).toMatchObject([{ type: "refused", message: { code: REFUSALS.notHost.code } }]);
  expect(guest.state.ghost).toBe(ghost.toString("base64"));

  host.room.sendBytes(PACKED_GHOST, new Uint8Array());
  await expect.poll(() => guest.state.ghost).toBe("");
});
