import { join } from "node:path";
import { attempt, isOnPath, root } from "./shell.ts";

interface Program {
  command: string;
  /** Its package in Debian and Ubuntu, by the first name that the system knows. */
  debian: string[];
  conda?: string;
}

const programs: Program[] = [
  { command: "chromium-headless-shell", debian: ["chromium-headless-shell", "chromium"] },
  { command: "firefox-esr", debian: ["firefox-esr"] },
  { command: "WebKitWebDriver", debian: ["webkit2gtk-driver", "webkitgtk-webdriver"] },
  { command: "Xvfb", debian: ["xvfb"] },
  { command: "redis-server", debian: ["redis-server"], conda: "redis-server" },
  { command: "nginx", debian: ["nginx"], conda: "nginx" },
  { command: "caddy", debian: ["caddy"], conda: "caddy" },
  { command: "openssl", debian: ["openssl"], conda: "openssl" },
  { command: "prlimit", debian: ["util-linux"], conda: "util-linux" },
];

function missing(): Program[] {
  return programs.filter(({ command }) => !isOnPath(command));
}

function installFromDebian(): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const apt = (...args: string[]): boolean =>
    process.getuid?.() === 0 ? attempt("apt-get", args, { env }) : attempt("sudo", ["apt-get", ...args]);
  if (!apt("update", "-qq")) return;
  for (const { debian } of missing()) {
    debian.some((name) => apt("install", "-y", "-qq", "--no-install-recommends", name));
  }
}

function installFromConda(): void {
  const names = programs.flatMap(({ conda }) => conda ?? []);
  const prefix = join(root, ".tools/programs");
  attempt("micromamba", [
    "create",
    "-yq",
    "-p",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...names,
  ]);
}

/** Installs the browsers and servers that the tests run against, where a package manager has them. */
export function provideTestPrograms(): void {
  const wanted = (): string =>
    missing()
      .map(({ command }) => command)
      .join(", ");
  if (!wanted()) return;

  console.error(`The tests need ${wanted()}.`);
  if (isOnPath("apt-get")) installFromDebian();
  if (missing().some(({ conda }) => conda) && isOnPath("micromamba")) installFromConda();
  if (wanted()) console.error(`Could not install ${wanted()}: the tests that use them will say so.`);
}
