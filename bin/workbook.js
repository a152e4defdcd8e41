#!/usr/bin/env node
// The command. In a clone it first installs and compiles, if that is due; a package comes compiled.
import { existsSync } from "node:fs";

const setup = new URL("../scripts/setup.js", import.meta.url);
if (existsSync(setup)) await import(setup);
await import("../dist/workbook.js");
