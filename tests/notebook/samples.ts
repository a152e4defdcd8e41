import fc from "fast-check";

const pieces = [
  "a",
  " ",
  "\n",
  "\r\n",
  "\r",
  "\u2028",
  '"',
  "\\",
  "é",
  "🗼",
  "1.0",
  "{",
  "<<<<<<< ",
];
const text = fc.string({ unit: fc.constantFrom(...pieces) });
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const key = fc.constantFrom("x", "10", "9", "é", "__proto__", "constructor", "jupyter");
const extras = fc.dictionary(key, json, { maxKeys: 2 });
const record = (fields, keys) =>
  fc.tuple(extras, fc.record(fields, keys)).map(([unknown, known]) => ({ ...unknown, ...known }));

const count = fc.option(fc.nat());
const bundle = fc.record(
  {
    "text/plain": text,
    "image/svg+xml": text,
    "image/png": fc.base64String(),
    "application/json": fc.oneof(json, fc.array(text)),
  },
  { requiredKeys: [] },
);
const output = fc.oneof(
  record({ output_type: fc.constant("stream"), name: fc.constantFrom("stdout", "stderr"), text }),
  record({ output_type: fc.constant("display_data"), data: bundle, metadata: extras }),
  record({
    output_type: fc.constant("execute_result"),
    data: bundle,
    metadata: extras,
    execution_count: count,
  }),
  record({
    output_type: fc.constant("error"),
    ename: text,
    evalue: text,
    traceback: fc.array(text),
  }),
);
const common = { id: fc.uuid(), source: text, metadata: extras };
const cell = fc.oneof(
  record({
    ...common,
    cell_type: fc.constant("code"),
    execution_count: count,
    outputs: fc.array(output, { maxLength: 3 }),
  }),
  record({ ...common, cell_type: fc.constantFrom("markdown", "raw") }),
  record({
    ...common,
    cell_type: fc.constant("markdown"),
    attachments: fc.dictionary(text, bundle, { maxKeys: 2 }),
  }),
);

/** Notebooks with unknown keys at every level, and each text as one string. */
export const anyNotebook = record({
  nbformat: fc.constant(4),
  nbformat_minor: fc.constant(5),
  metadata: extras,
  cells: fc.uniqueArray(cell, { selector: ({ id }) => id, maxLength: 4 }),
});

export const version3 = {
  nbformat: 3,
  nbformat_minor: 0,
  metadata: { name: "old" },
  worksheets: [
    {
      cells: [
        { cell_type: "heading", level: 2, metadata: {}, source: ["Stacks"] },
        {
          cell_type: "code",
          language: "python",
          collapsed: false,
          input: ["a = 1", "a"],
          prompt_number: 4,
          metadata: {},
          outputs: [
            { output_type: "stream", stream: "stderr", text: ["x\n", "y\n"] },
            {
              output_type: "pyout",
              prompt_number: 4,
              text: ["1"],
              png: "AAAA",
              json: ['{"a": 1}'],
              metadata: { png: { width: 5 } },
            },
            { output_type: "pyerr", ename: "E", evalue: "v", traceback: ["t"] },
          ],
        },
      ],
    },
  ],
};
