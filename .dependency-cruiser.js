// Which code may import which. Imports of types, and those that load on demand, count too.
import { readdirSync } from "node:fs";

/** Each package's folders, from the bottom up. A folder may import only those before it. */
const LAYERS = {
  // The rules end at `protocol`, so they never use what follows it.
  shared: [
    "tasks",
    "motion",
    "geometry",
    "obstacles",
    "course",
    "match",
    "protocol",
    "solver",
    "bots",
    "teams",
    "judge",
    "challenges",
    "replay",
    "ending",
    "daily",
  ],
  client: [
    ...["net", "storage", "text", "sound", "scene", "input", "navigation", "ui", "progress"],
    // The screens. `app` picks one by the address.
    ...[
      "verdicts",
      "replay",
      "records",
      "game",
      "drill",
      "challenge",
      "daily",
      "tournament",
      "editor",
      "app",
    ],
  ],
};

/** A folder that is not listed may import nothing else of its package, and nothing may import it. */
function layerRules([name, layers]) {
  const source = `packages/${name}/src`;
  const folders = readdirSync(source, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name: folder }) => ({
    name: "layers-point-one-way",
    comment: "A new folder needs its place in LAYERS, in .dependency-cruiser.js.",
    from: { path: `^${source}/${folder}/` },
    to: {
      path: `^${source}/`,
      pathNot: `^${source}/(${[folder, ...layers.slice(0, layers.indexOf(folder) + 1)].join("|")})/`,
    },
  }));
}

const rules = [
  { name: "no-file-cycles", from: {}, to: { circular: true } },
  { name: "no-folder-cycles", scope: "folder", from: {}, to: { circular: true } },
  ...Object.entries(LAYERS).flatMap(layerRules),
  {
    name: "packages-share-only-shared",
    from: { path: "^packages/(\\w+)/" },
    to: { path: "^(packages|bench|scripts|tests)/", pathNot: "^packages/($1|shared)/" },
  },
  {
    name: "shared-has-no-io",
    from: { path: "^packages/shared/" },
    to: { pathNot: "^packages/|node_modules/(zod|@colyseus/schema)/" },
  },
  { name: "imports-resolve", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
