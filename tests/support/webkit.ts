// WebKitGTK, over WebDriver. Playwright drives only its own build of WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { expect, vi } from "vitest";
import { webkit, xvfb } from "./installed.js";
import { temporaryFolder } from "./workbook.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const [port, home] = [await freePort(), temporaryFolder()];
  const driver = spawn(xvfb.path, ["-a", webkit.path, `--port=${port}`, "--host=127.0.0.1"], {
    // A group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, TMPDIR: home },
  });
  const end = () => process.kill(-driver.pid);
  let address = `http://127.0.0.1:${port}`;

  async function send(method, path, body) {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send("GET", "/status"), { timeout: 120_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    address += `/session/${sessionId}`;
  } catch (error) {
    end();
    throw error;
  }

  const evaluate = (work, ...args) =>
    send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });

  /** The first element that a selector finds, or the first with that text. It waits for one. */
  async function find(selector, text = "") {
    const search = (selector, text) => {
      const all = [...document.querySelectorAll(selector)];
      const found = all.find((one) => one.textContent.startsWith(text));
      found?.scrollIntoView({ block: "center" });
      return found;
    };
    let found;
    const look = async () => (found = await evaluate(search, selector, text));
    await expect.poll(look, { timeout: 60_000, message: `${selector} ${text}` }).toBeTruthy();
    return `/element/${Object.values(found)[0]}`;
  }

  return {
    evaluate,
    find,
    visit: ({ path }) => send("POST", "/url", { url: pathToFileURL(path).href }),
    reload: () => send("POST", "/refresh", {}),
    click: async (...wanted) => send("POST", `${await find(...wanted)}/click`, {}),
    type: async (selector, text) => send("POST", `${await find(selector)}/value`, { text }),
    text: async (selector) => send("GET", `${await find(selector)}/property/textContent`),
    close: () => send("DELETE", "").finally(end),
  };
}
