// npm run bench -- [WORD…] [--rounds N] [--earlier FOLDER]
//   WORD       runs only the rows whose names contain one of the words
//   --rounds   runs no row more than N times, after its warm-up
//   --earlier  adds the rows that compare with an earlier release, compiled in FOLDER
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string" }, earlier: { type: "string" } },
});

export const words = positionals;
export const mostRounds = Number(values.rounds ?? Infinity);
export const earlier = values.earlier && resolve(values.earlier);

assert.ok(mostRounds >= 1, "--rounds takes a number from 1 up");
