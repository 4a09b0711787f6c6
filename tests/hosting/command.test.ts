import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { create } from "../support/players.ts";
import { freePort } from "../support/ports.ts";
import { FROM_SOURCE, ONEBALL, root, scratchFolder, spawnServer } from "../support/server.ts";

function run(command, env = {}) {
  const [program, ...args] = command;
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: scratchFolder(),
    env: { ...process.env, PORT: "0", ONEBALL_HOST: "127.0.0.1", ONEBALL_DATA: scratchFolder(), ...env },
    encoding: "utf8",
    timeout: 60_000,
  });
  return { status, stdout, errors: stderr.split("\n").filter(Boolean) };
}

const oneball = (args, env) => run([...ONEBALL, ...args], env);
const failsWith = (text) => ({ status: 1, errors: [expect.stringContaining(text)] });

test("--version and --help answer, and the help names each option's variable", () => {
  expect(oneball(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(oneball(["--help"]).stdout).toMatch(/serve.*\n/);
  expect(oneball(["serve", "--help"]).stdout).toMatch(/env:\s+PORT.*env:\s+ONEBALL_MAX_ROOMS/s);
});

test("the server also runs from its source, as it does in development", async () => {
  const server = await spawnServer([], { command: FROM_SOURCE });
  onTestFinished(() => server.stop("SIGKILL"));
  expect((await create(server.url)).state.players.size).toBe(1);
});

test("options come from the environment, and the command line wins", async () => {
  const port = await freePort();
  const env = { PORT: `${port}`, ONEBALL_MAX_ROOMS: "1", ONEBALL_LOG_LEVEL: "silent", ONEBALL_REDIS: "" };
  const server = await spawnServer(["--log-level", "info"], { env });
  onTestFinished(() => server.stop("SIGKILL"));
  expect(server.port).toBe(port);

  const { code } = await create(server.url);
  await expect(create(server.url)).rejects.toThrow("it takes 1 rooms");
  await expect.poll(server.output).toMatch(/^{"level":"info","time":.*"msg":"room opened"}$/m);
  expect(server.output()).not.toContain(code);
});

test.each([
  [["--port", "eighty"], {}, "a whole number from 0 to 65535"],
  [[], { PORT: "99999" }, "a whole number from 0 to 65535"],
  [["--colour"], {}, "unknown option '--colour'"],
  [["--trust-proxy", "everyone"], {}, "Give addresses or ranges"],
  [["--redis", "localhost:6379"], {}, "such as redis://"],
  [["--public-url", "example.com"], {}, "such as https://"],
])("a bad option %j %j gets one sentence", (args, env, sentence) => {
  expect(oneball(["serve", ...args], env)).toMatchObject(failsWith(sentence));
});

test("a busy port gets one sentence that names it and its option", async () => {
  const busy = await spawnServer();
  onTestFinished(() => busy.stop("SIGKILL"));
  const sentence = `Port ${busy.port} is already in use: stop what is using it, or choose another with`;
  for (const flag of ["--port", "--metrics-port"]) {
    expect(oneball(["serve", flag, `${busy.port}`])).toMatchObject(failsWith(`${sentence} ${flag}.`));
  }
});

test("a data folder that cannot be made, or a Redis that is not there, gets one sentence", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expect(oneball(["serve", "--data", join(file, "data")])).toMatchObject(
    failsWith("another folder with --data"),
  );

  const host = `127.0.0.1:${await freePort()}`;
  const result = oneball(["serve", "--redis", `redis://:hunter2@${host}`]);
  expect(result).toMatchObject(failsWith(`Cannot use Redis at ${host}`));
  expect(result.errors.join()).not.toContain("hunter2");
});

test("an old Node gets one sentence", () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"22.12.0"})';
  expect(run([process.execPath, "--import", pretend, join(root, "bin/oneball.js")])).toMatchObject(
    failsWith("Oneball needs Node.js 22.13 or later, and this is 22.12.0."),
  );
});
