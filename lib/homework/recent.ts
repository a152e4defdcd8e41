import { createHash } from "node:crypto";

/** The last few results of some work, so that memory does not grow with the size of the class. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly most: number) {}

  get(text: string, make: () => Value): Value {
    const key = createHash("sha256").update(text).digest("base64");
    const value = this.values.has(key) ? this.values.get(key)! : make();
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.most) this.values.delete(this.values.keys().next().value!);
    return value;
  }
}
