import { counted, shortened, spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import type { Chains } from "../../trace/shapes/chains.js";
import type { Row } from "../../trace/shapes/row.js";
import { someKeys } from "./array-sort.js";
import { codeOf, MOST_KEYS, MOST_SLOTS, readHashing, type Hashing } from "./read-hashing.js";

type Table = Row | Chains;
/** The slot that probe i tries, from 0. */
type Probing = (key: Value, i: number, hashing: Hashing, rules: Rules) => number;

const slotOf: Probing = (key, i, { size, hash, offset, second }, { probe }) => {
  const k = codeOf(key);
  let slot = hash.at({ k, i });
  if (probe === "linear") slot += BigInt(i);
  if (probe === "quadratic") slot += offset.at({ i });
  if (probe === "double") slot += BigInt(i) * second.at({ k });
  return (Number(slot % BigInt(size)) + size) % size;
};

function insert(
  table: Table,
  key: Value,
  hashing: Hashing,
  rules: Rules,
  probing = slotOf,
): string {
  if (rules.probe === "chain") {
    const slot = probing(key, 0, hashing, rules);
    const chain = table[slot] as Value[];
    if (chain.includes(key)) return `${key} is already in chain ${slot}.`;
    chain.splice(rules.chain === "head" ? 0 : chain.length, 0, key);
    return `${key} hashes to ${slot}, and ${chain.length > 1 ? "joins" : "starts"} that chain.`;
  }
  const probes: number[] = [];
  for (let i = 0; i < hashing.size; i++) {
    const slot = probing(key, i, hashing, rules);
    probes.push(slot);
    if (table[slot] !== null && table[slot] !== key) continue;
    const outcome = table[slot] === key ? `already holds ${key}` : "is free";
    table[slot] = key;
    return `Probes: ${shortened(probes, 20, "…").join(", ")}. Slot ${slot} ${outcome}.`;
  }
  return `${counted(hashing.size, "probe")} found no free slot, so ${key} is not inserted.`;
}

function emptyTable({ size }: Hashing, { probe }: Rules): Table {
  return Array.from({ length: size }, () => (probe === "chain" ? [] : null)) as Table;
}

function* insertAll(hashing: Hashing, rules: Rules, put = insert): Iterable<Move<Table>> {
  const table = emptyTable(hashing, rules);
  for (const key of hashing.keys)
    yield { why: put(table, key, hashing, rules), name: `insert ${key}`, state: table };
}

function probingBy(probing: Probing): Algorithm<Hashing, Table>["run"] {
  return (hashing, rules) =>
    insertAll(hashing, rules, (table, key) => insert(table, key, hashing, rules, probing));
}

function givenOf({ keys, size, hash, offset, second }: Hashing, { probe }: Rules): string {
  const bracketed = /^\w+$/.test(hash.text) ? hash.text : `(${hash.text})`;
  const reduced = new RegExp(String.raw`^(?:\w+|\([^()]*\)) ?(?:mod|%) ?${size}$`).test(hash.text);
  const slot = reduced ? hash.text : `${bracketed} mod ${size}`;
  return [
    `Insert ${spaced(keys, MOST_KEYS)} into an empty hash table of ${counted(size, "slot")}, numbered from 0.`,
    probe ? `Use h(k) = ${slot}.` : `Probe i, from 0, tries slot ${slot}.`,
    probe === "quadratic" && `The offset is f(i) = ${offset.text}.`,
    probe === "double" && `The second hash is g(k) = ${second.text}.`,
    typeof keys[0] === "string" &&
      "A is 1, B is 2 and so on, and a word is the sum of its letters.",
    new Set(keys).size < keys.length && "A key that is already there is not inserted again.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const hash: Algorithm<Hashing, Table> = {
  name: "hash",
  title: "Hash table",
  input: {
    name: "keys",
    description: `up to ${MOST_KEYS} whole numbers, letters or words`,
    example: '"10 22 31 4 15 28" --size 11',
  },
  settings: [
    { name: "size", value: "m", description: `the number of slots, up to ${MOST_SLOTS}` },
    { name: "hash", value: "formula", description: 'as in "3k + 4", taken mod M (default: k)' },
    { name: "offset", value: "formula", description: 'quadratic: as in "i + 3i^2" (default: i^2)' },
    {
      name: "second",
      value: "formula",
      description: "double: the second hash (default: 1 + k mod (M - 1))",
    },
  ],
  conventions: {
    probe: {
      about: "what is done after a collision",
      choices: {
        linear: "Use linear probing: try the next slot, wrapping round at the end.",
        quadratic: "Use quadratic probing: probe i tries h(k) + f(i), wrapping round.",
        double: "Use double hashing: probe i tries h(k) + i × g(k), wrapping round.",
        chain: "Keys that collide share a chain.",
      },
    },
    chain: {
      about: "the end of its chain that a key joins",
      applies: ({ probe }) => probe === "chain",
      choices: { tail: "A new key joins the tail.", head: "A new key joins the head." },
    },
  },
  read: readHashing,
  pose: (hashing, rules) => ({
    unit: "Insertion",
    keys: hashing.keys,
    given: givenOf(hashing, rules),
    task: "Show the table at the end.",
    start: emptyTable(hashing, rules),
    column:
      rules.probe === "chain"
        ? { shape: "chains", labels: ["chains"], width: hashing.size, holdsKeys: true }
        : {
            shape: "row",
            labels: ["table", "hash table"],
            width: hashing.size,
            gap: "_",
            holdsKeys: true,
            example: "4 _ 7 2",
          },
    lastIsEnough: true,
  }),
  run: (hashing, rules) => insertAll(hashing, rules),
  next: ({ state }, step, hashing, rules) =>
    state.length === hashing.size
      ? [{ why: insert(state, hashing.keys[step - 1], hashing, rules), state }]
      : [],
  mistakes: {
    "no-wrap": {
      label: "Not wrapping round",
      heading: "Common mistakes",
      say: "It looks as if you gave up at the end of the table. After the last slot comes slot 0.",
      run: probingBy((key, i, ...rest) =>
        Math.max(slotOf(key, i, ...rest), slotOf(key, 0, ...rest)),
      ),
    },
    "from-last-probe": {
      label: "Adding the offset to the last probe",
      heading: "Common mistakes",
      say: "It looks as if you added each offset to the last slot that you tried. Every offset is added to h(k) itself.",
      run: probingBy((key, i, hashing, rules) => {
        let slot = slotOf(key, 0, hashing, rules);
        if (rules.probe !== "quadratic") return slotOf(key, i, hashing, rules);
        for (let j = 1; j <= i; j++)
          slot += Number(hashing.offset.at({ i: j }) % BigInt(hashing.size)) + hashing.size;
        return slot % hashing.size;
      }),
    },
    overwrote: {
      label: "Overwriting a key",
      heading: "Common mistakes",
      say: "It looks as if a new key replaced the one in its slot. A collision never removes a key.",
      run: (hashing, rules) =>
        insertAll(hashing, rules, (table, key) => {
          table[slotOf(key, 0, hashing, rules)] = rules.probe === "chain" ? [key] : key;
          return "";
        }),
    },
  },
  example(random) {
    const probe = random.pick(["linear", "quadratic", "double", "chain"]);
    const options = { size: probe === "chain" ? "5" : "11", probe };
    return {
      input: someKeys(random, 7).join(" "),
      options: probe === "double" ? { ...options, second: "7 - k mod 7" } : options,
    };
  },
};
