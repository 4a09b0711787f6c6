// Stands in for `cloudflared tunnel --url`, on loopback. It logs and answers as cloudflared's source says,
// and proxies over TLS as Cloudflare does. A request's `x-player` header is the address that it comes from.
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";

const folder = process.env.TUNNEL_FOLDER;
const flag = (name) => process.argv[process.argv.indexOf(name) + 1];
const log = (line) => console.error(`2027-01-01T00:00:00Z ${line}`);
writeFileSync(join(folder, "pid"), `${process.pid}`);

log("INF Requesting new quick Tunnel on trycloudflare.com...");
if (process.env.TUNNEL_REFUSED) {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exit(1);
}

const origin = new URL(flag("--url"));
function forwarded({ headers }) {
  const addresses = [headers["x-forwarded-for"], headers["x-player"] ?? "203.0.113.1"].filter(Boolean);
  return { ...headers, "x-forwarded-for": addresses.join(","), "x-forwarded-proto": "https" };
}

const [key, cert] = ["privkey.pem", "fullchain.pem"].map((name) => readFileSync(join(folder, name)));
const edge = createTlsServer({ key, cert }, (asked, answer) => {
  const options = { method: asked.method, headers: forwarded(asked) };
  const onward = request(new URL(asked.url, origin), options, (reply) =>
    reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
  );
  asked.pipe(onward).on("error", () => answer.writeHead(502).end());
  log(`ERR Request failed dest=https://localhost${asked.url}`);
}).on("upgrade", (asked, socket) => {
  const onward = connect(origin.port, origin.hostname);
  const headers = Object.entries(forwarded(asked)).map(([name, value]) => `${name}: ${value}\r\n`);
  onward.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
  for (const [from, to] of [
    [socket, onward],
    [onward, socket],
  ])
    from.on("error", () => to.destroy()).pipe(to);
});

let isReady = true;
process.on("SIGUSR2", () => {
  isReady = !isReady;
});
// The real one waits out a grace period.
process.on("SIGTERM", () => {});

const status = createServer(({ url }, answer) => {
  if (url === "/quicktunnel") answer.end(JSON.stringify({ hostname: `127.0.0.1:${edge.address().port}` }));
  else if (url === "/ready") answer.writeHead(isReady ? 200 : 503).end("{}");
  else answer.writeHead(404).end();
});
const [host, port] = flag("--metrics").split(":");
edge.listen(0, "127.0.0.1", () =>
  status.listen(port, host, () =>
    log(`INF Starting metrics server on ${host}:${status.address().port}/metrics`),
  ),
);
