#!/usr/bin/env node
import "./require-node.js";

// Loaded late: an old Node would stumble on the bundle's syntax before it reached the check above.
import("../dist/cli.js");
