import { describe, expect, it } from "vitest";
import { Dealer } from "zeromq";
import { spawnKernel } from "../../lib/kernel/process.js";
import { decodeMessage, encodeRequest } from "../../lib/kernel/wire.js";
import { temporaryFolder } from "../support/workbook.js";
import { sharedKernel, textOf } from "./support.js";

describe("the kernel's protocol", () => {
  const shared = sharedKernel();
  const ask = async (type, content = {}) =>
    (await shared.kernel.request(`${type}_request`, content)).content;

  it("gives each reply its own type and a status", async () => {
    expect(await ask("kernel_info")).toMatchObject({
      status: "ok",
      language_info: { name: "typescript" },
    });
    const comms = await shared.kernel.request("comm_info_request", {});
    expect(comms).toMatchObject({ type: "comm_info_reply", content: { status: "ok", comms: {} } });
  });

  it("completes and explains names from earlier cells, after an emoji too", async () => {
    await shared.text("/** The tallest. */ const tower = [1];");
    const code = "'🗼'; tower.toSor";
    expect(await ask("complete", { code, cursor_pos: 16 })).toMatchObject({
      matches: ["toSorted"],
      cursor_start: 11,
      cursor_end: 16,
    });
    expect((await ask("inspect", { code, cursor_pos: 7 })).data["text/plain"]).toMatch(
      /tower: number\[\]\s+The tallest/,
    );
    expect(await shared.text("tower")).toBe("[ 1 ]");
  });

  it("explains the standard library, whose comments are skipped until then", async () => {
    const { data } = await ask("inspect", { code: "Math.floor", cursor_pos: 7 });
    expect(data["text/plain"]).toContain("greatest integer less than or equal");
    expect(await shared.text("Math.floor('a')")).toMatch(/^TypeError/);
  });

  it("drops the cells queued behind an error, but not the next one asked for", async () => {
    const queued = await Promise.all(["throw 1", "2", "3"].map((code) => ask("execute", { code })));
    expect(queued.map((reply) => reply.status)).toEqual(["error", "aborted", "aborted"]);
    expect((await ask("execute", { code: "4" })).status).toBe("ok");
  });

  it("is busy during each queued cell, and idle only between them", async () => {
    const heard = [];
    shared.kernel.onMessage = ({ parentId, content }) =>
      content.execution_state && heard.push(`${parentId} ${content.execution_state}`);
    const code = "await new Promise((done) => setTimeout(done, 50));";
    await Promise.all(
      ["a", "b"].map((id) => shared.kernel.request("execute_request", { code }, id)),
    );
    expect(heard).toEqual(["a busy", "a idle", "b busy", "b idle"]);
  });

  it("runs the queued cells when asked not to stop on an error", async () => {
    const queued = ["throw 1", "2"].map((code) => ask("execute", { code, stop_on_error: false }));
    expect((await Promise.all(queued)).map((reply) => reply.status)).toEqual(["error", "ok"]);
  });

  it.each(["for (;;) {}", "await new Promise(() => {});"])("interrupts %s", async (code) => {
    const running = shared.outputs(`console.log("started"); ${code}`);
    const record = shared.kernel.onMessage;
    shared.kernel.onMessage = (message) => {
      record(message);
      if (message.type === "stream") setTimeout(() => shared.kernel.interrupt(), 100);
    };
    expect(textOf(await running)).toBe("started\nInterrupted: the cell was stopped");
    expect(await shared.text("1 + 1")).toBe("2");
  });
});

describe("the kernel's process", () => {
  it("listens on loopback, obeys only its own key, and shuts down with a timer running", async () => {
    const [kernel, other] = [1, 2].map(() => spawnKernel(temporaryFolder(), "typescript"));
    other.kill();
    const shell = new Dealer({ linger: 0 });
    try {
      const addresses = await kernel.addresses;
      for (const address of Object.values(addresses))
        expect(address).toMatch(/^tcp:\/\/127\.0\.0\.1:\d+$/);
      expect(kernel.key).not.toBe(other.key);

      shell.connect(addresses.shell);
      const code = "setInterval(() => {}, 10)";
      await shell.send(encodeRequest(other.key, "wrong", "execute_request", { code }));
      await shell.send("not a message");
      await shell.send(encodeRequest(kernel.key, "right", "execute_request", { code }));
      expect(decodeMessage(kernel.key, await shell.receive())).toMatchObject({
        parentId: "right",
        content: { status: "ok", execution_count: 1 },
      });
      await shell.send(encodeRequest(kernel.key, "last", "shutdown_request", {}));
      expect(await kernel.ended).toBe("it exited with status 0");
    } finally {
      shell.close();
      kernel.kill();
    }
  });
});
