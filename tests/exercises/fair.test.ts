// Wrong needs an input that the handout allows, or a rule that it states.
import { beforeAll, describe, expect, it } from "vitest";
import { knightSearch } from "../steps/attempts.js";
import { marker } from "./support.js";

let markCell;
beforeAll(async () => void (markCell = await marker()));
const mark = (id, code, name = "f") => markCell(`${code}\ncheck("${id}", ${name});`);

describe("advice is only a note", () => {
  it.each([
    ["only by luck", knightSearch],
    ["tour(2) threw", knightSearch.replace("return board", "if (n === 2) throw 0; return board")],
  ])("for a tour: %s", async (phrase, code) => {
    const { verdict, message } = await mark("knight-tour", code, "tour");
    expect([verdict, message]).toEqual(["correct", expect.stringContaining(phrase)]);
  });

  it("for a Hanoi that takes the long way", async () => {
    const { verdict, message } = await mark(
      "hanoi-3A",
      `function f(a: number, b: number, c: number, n: number) { if (n === 0) return;
        f(a, b, c, n - 1); moveSingleDisc(a, c, b); f(b, a, c, n - 1); moveSingleDisc(c, b, a); f(a, b, c, n - 1); }`,
    );
    expect([verdict, message]).toEqual(["correct", expect.stringContaining("where 1 will do")]);
  });
});

describe("a queue of the learner's own stacks", () => {
  const queue = ({
    make = "[]",
    add = "push",
    take = "pop",
    top = ".at(-1)",
    size = ".length",
    pour = `while (this.#a${size}) this.#b.${add}(this.#a.${take}());`,
    peek = `this.ready(); return this.#b${top};`,
    before = "",
  }) => `${before} class f { #a = ${make}; #b = ${make};
    ready() { if (!this.#b${size}) { ${pour} } }
    push(x) { this.#a.${add}(x); }
    pop() { this.ready(); return this.#b.${take}(); }
    peek() { ${peek} }
    empty() { return !this.#a${size} && !this.#b${size}; } }`;
  const own = (members) => ({
    before: `class Own { ${members} }`,
    make: "new Own()",
    top: ".look()",
    size: ".any()",
  });
  const linked = own(`#top = null;
    push(v) { this.#top = { v, below: this.#top }; }
    pop() { const { v, below } = this.#top; this.#top = below; return v; }
    look() { return this.#top.v; }
    bottom() { let c = this.#top; while (c.below) c = c.below; return c.v; }
    any() { return this.#top !== null; }`);
  const indexed = own(`#all = []; #n = 0;
    push(v) { this.#all[this.#n++] = v; }
    pop() { return this.#all[--this.#n]; }
    look() { return this.#all[this.#n - 1]; }
    any() { return this.#n > 0; }`);
  const both = (code) => [code, code.replaceAll("#", "")];

  it.each(
    Object.entries({
      arrays: queue({}),
      "arrays used at the front": queue({ add: "unshift", take: "shift", top: "[0]" }),
      "arrays that it prints": queue({
        peek: "this.ready(); console.log(`${this.#b}`, JSON.stringify(this.#b)); return this.#b[this.#b.length - 1];",
      }),
      "a linked stack": queue(linked),
      "an array and a height": queue(indexed),
      "bare cells": `class f { #a; #b;
        push(x) { this.#a = [x, this.#a].reduce((v, next) => ({ v, next })); }
        peek() { if (!this.#b) for (; this.#a; this.#a = this.#a.next) this.#b = { v: this.#a.v, next: this.#b };
          return this.#b.v; }
        pop() { const x = this.peek(); this.#b = this.#b.next; return x; }
        empty() { return !this.#a && !this.#b; } }`,
    }),
  )("is right with %s", async (_, code) => {
    for (const version of both(code)) {
      const { verdict, message } = await mark("queue-class", version);
      expect([verdict, message]).toEqual(["correct", expect.stringContaining("amortised O(1):")]);
    }
  });

  it.each([
    ['"[0]" at line 5', { peek: "return this.#b.length ? this.#b.at(-1) : this.#a[0];" }],
    ['"reverse" at line 2', { pour: "this.#b = this.#a.reverse(); this.#a = [];" }],
    ['"unshift"', { add: "unshift", pour: "[this.#a, this.#b] = [this.#b, this.#a];" }],
    ['"shift"', { pour: "while (this.#a.length) this.#b.unshift(this.#a.shift());" }],
  ])("breaks the rule with %s", async (phrase, parts) => {
    for (const version of both(queue(parts))) {
      expect(await mark("queue-class", version)).toMatchObject({
        partial: true,
        mistake: "not-a-stack-operation",
        message: expect.stringContaining(phrase),
      });
    }
  });

  it("is not passed when peek walks down a linked stack", async () => {
    const peek = "return this.#b.any() ? this.#b.look() : this.#a.bottom();";
    expect((await mark("queue-class", queue({ ...linked, peek }))).verdict).toBe("unreadable");
  });
});

describe("a mistake is named only if it explains every failure", () => {
  const options = "[n % 3 ? n - 1 : n / 3, n % 2 ? 0 : n / 2].filter(Boolean)";

  it("in a recursion that never subtracts from a multiple of 3", async () => {
    const { message, mistake } = await mark(
      "minsteps-recursive",
      `function f(n: number): number { if (n === 1) return 0; let best = n % 3 ? f(n - 1) : f(n / 3);
        if (n % 2 === 0) best = Math.min(best, f(n / 2)); return best + 1; }`,
    );
    expect([mistake, message]).toEqual([undefined, expect.stringMatching(/^f\(321\)[^?]*$/)]);
  });

  it("in a route that is greedy only at first", async () => {
    const { verdict, mistake, message } = await mark(
      "minsteps-moves",
      `function f(n: number) { const r = [n];
        while (n > 1) r.push(n = n > 20 ? n - 1 : Math.min(...${options})); return r.join(" --> "); }`,
    );
    expect([verdict, mistake]).toEqual(["wrong", undefined]);
    expect(message).not.toContain("greedy");
  });

  it("in a table that sorts numbers as text", async () => {
    const { message } = await mark(
      "minsteps-dp",
      `function f(n: number) { const s = [0, 0];
        for (let k = 2; k <= n; k++) s[k] = 1 + [s[k - 1], s[k / 2], s[k / 3]].sort()[0]; return s[n]; }`,
    );
    expect(message).toContain("sort() compares numbers as text");
    expect(message).not.toContain("fixed size");
  });
});
