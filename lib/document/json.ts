/** Items are written in batches of about this many characters. */
const BATCH_CHARACTERS = 32_768;

/**
 * JSON, a piece at a time, so that millions of moves never sit in memory. Any iterable becomes a
 * list. A BigInt becomes a number if that is exact, and a decimal string if not.
 */
export function* writeJson(value: unknown): Generator<string> {
  if (isPrimitive(value)) return yield stringify(value);
  if (Symbol.iterator in (value as object)) return yield* list(value as Iterable<unknown>);
  const record = value as Record<string, unknown>;
  let separator = "";
  yield "{";
  // Each field is read only when its turn comes: a late one may depend on an earlier list.
  for (const key of Object.keys(record)) {
    const field = record[key];
    if (field === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    yield* writeJson(field);
    separator = ",";
  }
  yield "}";
}

/** A list's items are all of one kind, so the first tells whether they can go in batches. */
function* list(items: Iterable<unknown>): Generator<string> {
  let [separator, size] = ["", 64];
  let batch: unknown[] = [];
  let flat: boolean | undefined;
  const flushed = (): string => {
    const text = separator + stringify(batch).slice(1, -1);
    size = Math.ceil((size * BATCH_CHARACTERS) / text.length);
    [separator, batch] = [",", []];
    return text;
  };
  yield "[";
  for (const item of items) {
    flat ??= isPrimitive(item) || (!Array.isArray(item) && Object.values(item!).every(isPrimitive));
    if (flat) {
      if (batch.push(item) === size) yield flushed();
    } else {
      yield separator;
      yield* writeJson(item);
      separator = ",";
    }
  }
  if (batch.length > 0) yield flushed();
  yield "]";
}

function isPrimitive(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

/** A replacer is several times slower, so it is used only once a BigInt has been met. */
function stringify(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, item) => {
      if (typeof item !== "bigint") return item;
      return Number.isSafeInteger(Number(item)) ? Number(item) : String(item);
    });
  }
}
