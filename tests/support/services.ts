import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./browser.ts";
import { freePort, isListening } from "./ports.ts";
import { atExit, root, scratchFolder } from "./server.ts";

async function startListening(program: string, args: string[], port: number, env = process.env) {
  const child: ChildProcess = spawn(findProgram(program), args, { env, stdio: ["ignore", "ignore", "pipe"] });
  let errors = "";
  child.stderr?.on("data", (text) => (errors += text));
  atExit(() => child.kill("SIGKILL"));
  const exited = once(child, "exit");
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${program} did not start:\n${errors}`);
    await sleep(20);
  }
  return {
    child,
    errors: () => errors,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** A real Redis that keeps nothing on disk. Give the port of a stopped one to bring it back empty. */
export async function startRedis(wanted?: number) {
  const port = wanted ?? (await freePort());
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", scratchFolder()];
  return { ...(await startListening("redis-server", args, port)), port, url: `redis://127.0.0.1:${port}` };
}

/** Writes privkey.pem and fullchain.pem, for localhost, into a new folder. */
export function makeCertificate() {
  const folder = scratchFolder();
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync(findProgram("openssl"), request.split(" "), { cwd: folder, stdio: "ignore" });
  return folder;
}

/** A real nginx on the shipped example, with only its ports and its files' paths changed. */
export async function startNginx(portA: number, portB: number) {
  const folder = makeCertificate();
  const port = await freePort();
  const example = readFileSync(join(root, "deploy/nginx.conf"), "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/example.com", folder)
    .replace("/var/log/nginx", folder)
    .replace(/:(2567|2568)\b/g, (_, given) => `:${given === "2567" ? portA : portB}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${join(folder, kind)};`,
  );
  const config = join(folder, "nginx.conf");
  writeFileSync(
    config,
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
     http { access_log off; ${temporary.join(" ")} \n${example} }`,
  );

  const nginx = await startListening("nginx", ["-p", folder, "-c", config, "-e", "stderr"], port);
  return {
    ...nginx,
    url: `https://127.0.0.1:${port}/golf/`,
    /** All that it has logged so far. */
    logs: () =>
      nginx.errors() +
      ["error.log", "oneball.log"].map((name) => readFileSync(join(folder, name), "utf8")).join(""),
  };
}

/** A real Caddy on the shipped example, with a certificate of the test's in place of a public one. */
export async function startCaddy(upstream: number) {
  const folder = makeCertificate();
  const port = await freePort();
  const site = `https://localhost:${port} {\n bind 127.0.0.1\n tls ${folder}/fullchain.pem ${folder}/privkey.pem`;
  const example = readFileSync(join(root, "deploy/Caddyfile"), "utf8")
    .replace(/^\{$/m, "{\n admin off\n auto_https off")
    .replace("golf.example.com {", site)
    .replace(":2567", `:${upstream}`);
  const config = join(folder, "Caddyfile");
  writeFileSync(config, example);
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = await startListening("caddy", ["run", "--config", config], port, env);
  return { ...caddy, url: `https://localhost:${port}/` };
}
