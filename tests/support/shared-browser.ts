// Global setup: one Chromium for the system tests. Each connection has contexts of its own.
import { chromium } from "./installed.js";

export default async function serve(project) {
  if (!chromium.path) return;
  const playwright = await import("playwright-core");
  const options = { executablePath: chromium.path, host: "127.0.0.1" };
  const server = await playwright.chromium.launchServer(options);
  project.provide("chromium", server.wsEndpoint());
  return () => server.close();
}
