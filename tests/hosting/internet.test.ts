// Friends who are not on the LAN: through a tunnel, or a rented server's Caddy, from a link in a chat.
import { copyFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test, vi } from "vitest";
import { as, create, join } from "../support/players.ts";
import { root, scratchFolder, spawnServer } from "../support/server.ts";
import { startCaddy, startNginx } from "../support/services.ts";
import { standInTunnel } from "../support/tunnel.ts";

// The certificates are ones that the test has just made.
vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");

const ADDRESS_LIMIT = "One network address may have 1 rooms";

async function serve(args, env = {}) {
  const client = scratchFolder();
  for (const [from, to] of [
    ["index.html", "index.html"],
    ["public/preview.jpg", "preview.jpg"],
  ]) {
    copyFileSync(joinPath(root, "packages/client", from), joinPath(client, to));
  }
  const server = await spawnServer(["--client", client, ...args], { env });
  onTestFinished(() => server.stop());
  return server;
}

async function sharedUrl(server) {
  const printed = () => /Over the internet: +(\S+)\n/.exec(server.output())?.[1];
  await expect.poll(printed).toBeDefined();
  return printed();
}

const inviteBase = async (url) => (await (await fetch(`${url}info`)).json()).lan;
const pageAt = async (url, headers = {}) => (await fetch(url, { headers })).text();
const pictureIn = (page) => /property="og:image" content="([^"]*)"/.exec(page)[1];

test("--share prints a public address, where players count as themselves, and closes it on exit", async () => {
  // With quicker polls, a tunnel that is slow to start would be warned of.
  const tunnel = standInTunnel({ ONEBALL_TIMEOUTS: '{"tunnelPoll":1000}' });
  const server = await serve(["--share", "--max-rooms-per-address", "1"], tunnel.env);
  const url = await sharedUrl(server);
  expect(await inviteBase(server.url)).toBe(url);
  expect(pictureIn(await pageAt(url))).toBe(`${url}preview.jpg`);

  const ada = await create(url, { ...as("Ada"), mode: "free" }, { "x-player": "198.51.100.1" });
  await create(url, {}, { "x-player": "198.51.100.2" });
  const forged = { "x-player": "198.51.100.1", "x-forwarded-for": "198.51.100.3" };
  await expect(create(url, {}, forged)).rejects.toThrow(ADDRESS_LIMIT);

  const bo = await join(server.url, ada.code, as("Bo"));
  ada.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => bo.state.strokes).toBe(1);

  expect(await server.stop()).toBe(0);
  expect((await ada.closed).code).toBe(REFUSALS.restarting.code);
  await expect.poll(tunnel.isRunning).toBe(false);
  expect(server.output()).not.toContain('"level":"warn"');
});

test("a tunnel that drops, returns and then dies is reported, and the game on the LAN goes on", async () => {
  const tunnel = standInTunnel();
  const server = await serve(["--share"], tunnel.env);
  const url = await sharedUrl(server);
  const ada = await create(server.url, { mode: "free" });
  await pageAt(`${url}?room=${ada.code}`);

  const whileOpening = server.output().length;
  tunnel.toggleLink();
  await expect.poll(() => server.output().slice(whileOpening)).toContain("The tunnel is down");
  expect(await inviteBase(server.url)).toBeNull();
  tunnel.toggleLink();
  await expect.poll(() => inviteBase(server.url)).toBe(url);

  tunnel.crash();
  await expect.poll(server.output).toContain("The tunnel has failed");
  expect(await inviteBase(server.url)).toBeNull();
  expect(server.output()).not.toContain(ada.code);
  ada.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => ada.state.strokes).toBe(1);
});

test.each([
  [
    "is not installed",
    () => ({ PATH: scratchFolder() }),
    "--share needs cloudflared on the PATH: install it",
  ],
  ["gets no tunnel", () => standInTunnel({ TUNNEL_REFUSED: "1" }).env, "failed to request quick Tunnel"],
])("if cloudflared %s, the server says so and serves the LAN", async (_, env, said) => {
  const server = await serve(["--share"], env());
  await expect.poll(server.output).toContain(said);
  await create(server.url);
});

test("only the command line opens a tunnel", async () => {
  const tunnel = standInTunnel({ ONEBALL_SHARE: "1" });
  const server = await serve([], tunnel.env);
  await create(server.url);
  await server.stop();
  expect(tunnel.hasStarted()).toBe(false);
});

test("behind the Caddy example people play over TLS, cannot forge an address, and no code is logged", async () => {
  const server = await serve(["--trust-proxy", "loopback", "--max-rooms-per-address", "1"]);
  const caddy = await startCaddy(server.port);
  onTestFinished(caddy.stop);
  const url = caddy.url;
  const ada = await create(url, { mode: "free" });
  const bo = await join(url, ada.code);
  ada.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => bo.state.strokes).toBe(1);
  await expect(create(url, {}, { "x-forwarded-for": "198.51.100.3" })).rejects.toThrow(ADDRESS_LIMIT);
  expect(pictureIn(await pageAt(url))).toBe(`${url}preview.jpg`);

  await server.stop();
  expect((await fetch(`${url}?room=${ada.code}`)).status).toBe(502);
  await expect.poll(caddy.errors).toContain('"status":502');
  expect(caddy.errors()).not.toContain(ada.code);
});

test("a pasted link has a title and a picture, and is the same for every code", async () => {
  const server = await serve([]);
  const nginx = await startNginx(server.port, server.port);
  onTestFinished(nginx.stop);
  const ada = await create(server.url, as("Ada"));

  const page = await pageAt(`${nginx.url}?room=${ada.code}`);
  expect(page).toContain('property="og:title"');
  expect(page).toBe(await pageAt(`${nginx.url}?room=NOSUCHROOM`));
  expect(pictureIn(page)).toBe(`${nginx.url}preview.jpg`);
  expect((await fetch(pictureIn(page))).headers.get("content-type")).toBe("image/jpeg");

  const forged = await pageAt(server.url, { "x-forwarded-prefix": '/"><b>&$&' });
  expect(pictureIn(forged)).toBe(`${server.url}%22%3E%3Cb%3E%26$%26/preview.jpg`);
});
