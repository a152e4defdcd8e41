import { spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Dealer, Request } from "zeromq";
import { spawnKernel } from "../../lib/kernel/process.js";
import { decodeMessage, encodeRequest } from "../../lib/kernel/wire.js";
import { root, temporaryFolder } from "../support/workbook.js";
import { patiently, sharedKernel, textOf } from "./support.js";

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
      Object.entries({ a: "execute", b: "complete", c: "execute" }).map(([id, type]) =>
        shared.kernel.request(`${type}_request`, { code, cursor_pos: 1 }, id),
      ),
    );
    expect(heard).toEqual(["a busy", "a idle", "b busy", "b idle", "c busy", "c idle"]);
  });

  it("runs the queued cells when asked not to stop on an error", async () => {
    const queued = ["throw 1", "2"].map((code) => ask("execute", { code, stop_on_error: false }));
    expect((await Promise.all(queued)).map((reply) => reply.status)).toEqual(["error", "ok"]);
  });

  it.each([
    "for (;;) {}",
    "await 1; for (;;) try { for (;;); } catch {}",
    "await new Promise(() => {});",
  ])("interrupts %s", async (code) => {
    const running = shared.outputs(`console.log("started"); ${code}`);
    const record = shared.kernel.onMessage;
    shared.kernel.onMessage = (message) => {
      record(message);
      if (message.type === "stream") setTimeout(() => shared.kernel.interrupt(), 100);
    };
    expect(textOf(await running)).toBe("started\nInterrupted: the cell was stopped");
    expect(await shared.text("1 + 1")).toBe("2");
  });

  it("can also be interrupted by a signal", async () => {
    const code = 'process.kill(process.pid, "SIGINT"); for (;;) {}';
    expect(await shared.text(code, "2")).toBe("Interrupted: the cell was stopped2");
  });

  it("gives the values of user expressions", async () => {
    const user_expressions = { twice: "six * 2", broken: "seven" };
    const reply = await ask("execute", { code: "const six = 6", user_expressions });
    expect(reply.user_expressions).toMatchObject({
      twice: { status: "ok", data: { "text/plain": "12" } },
      broken: { status: "error", evalue: expect.stringContaining("Cannot find name 'seven'") },
    });
  });

  it.each([
    ["let a = 1", "complete"],
    ["function f() {", "incomplete"],
    ["let = = 1)", "invalid"],
  ])("says that %s is %s", async (code, status) => {
    expect((await ask("is_complete", { code })).status).toBe(status);
  });

  it("checks each cell for itself, though the checker is kept", async () => {
    const cells = [
      "let kept = 1",
      "kept.length",
      "kept",
      'let kept = "a"',
      "kept.length",
      "kept.toFixed()",
    ];
    const ignored = "// @ts-expect-error\nlet other: string = 1";
    const results = [];
    for (const code of [...cells, ignored, "kept", ignored, "let other: string = 1"]) {
      results.push((await ask("execute", { code, stop_on_error: false })).status);
    }
    expect(results.join(" ")).toBe("ok error ok ok ok error ok ok ok error");
  });
});

describe("a kernel that is still loading TypeScript", () => {
  const shared = sharedKernel();

  it("never runs a cell that was interrupted during its check", async () => {
    const running = shared.outputs('console.log("ran"); const early = 1;');
    const record = shared.kernel.onMessage;
    shared.kernel.onMessage = (message) => {
      record(message);
      if (message.type === "execute_input") shared.kernel.interrupt();
    };
    expect(textOf(await running)).toBe("Interrupted: the cell was stopped");
    expect(await shared.text("early")).toMatch(/^TypeError: Cannot find name 'early'/);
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
      await shell.send(encodeRequest(other, "wrong", "execute_request", { code }));
      await shell.send("not a message");
      await shell.send(encodeRequest(kernel, "right", "execute_request", { code }));
      expect(decodeMessage(kernel, await shell.receive())).toMatchObject({
        parentId: "right",
        content: { status: "ok", execution_count: 1 },
      });
      await shell.send(encodeRequest(kernel, "last", "shutdown_request", {}));
      expect(await kernel.ended).toBe("it exited with status 0");
    } finally {
      shell.close();
      kernel.kill();
    }
  });
});

describe("a kernel started from a connection file", () => {
  it.each([
    { key: "", signature_scheme: "hmac-sha256" },
    { key: "secret", signature_scheme: "hmac-sha512" },
  ])("answers with %j, and its heart beats during a loop", async (signing) => {
    const folder = temporaryFolder();
    const [file, ip] = [join(folder, "connection.json"), join(folder, "socket")];
    const ports = { shell_port: 1, iopub_port: 2, control_port: 3, stdin_port: 4, hb_port: 5 };
    writeFileSync(file, JSON.stringify({ transport: "ipc", ip, ...ports, ...signing }));
    const kernel = spawn(process.execPath, [join(root, "dist", "kernel.js"), file]);
    const [shell, heart] = [new Dealer({ linger: 0 }), new Request({ linger: 0 })];
    const sign = (parts) =>
      signing.key && createHmac("sha512", signing.key).update(parts.join("")).digest("hex");
    const execute = (code) => {
      const parts = [{ msg_id: code, msg_type: "execute_request" }, {}, {}, { code }].map((part) =>
        JSON.stringify(part),
      );
      return shell.send(["<IDS|MSG>", sign(parts), ...parts]);
    };
    try {
      shell.connect(`ipc://${ip}-1`);
      heart.connect(`ipc://${ip}-5`);
      await execute("1");
      const [, signature, ...parts] = (await shell.receive()).map(String);
      expect([signature, JSON.parse(parts[3]).status]).toEqual([sign(parts), "ok"]);
      await execute(`require("node:fs").writeFileSync(${JSON.stringify(ip)}, ""); for (;;);`);
      await expect.poll(() => existsSync(ip), patiently).toBe(true);
      await heart.send("beat");
      expect(String(await heart.receive())).toBe("beat");
    } finally {
      kernel.kill("SIGKILL");
      for (const socket of [shell, heart]) socket.close();
    }
  });
});
