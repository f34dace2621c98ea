// Drives WebKitGTK, which Puppeteer does not support, through the W3C WebDriver protocol.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { TIMEOUT } from "./browser.js";

const HOST = "127.0.0.1";
const POLL_INTERVAL = 100;

async function findFreePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await server[Symbol.asyncDispose]();
  return port;
}

/** Calls `predicate` until its result is true. `description` names it in the timeout error. */
async function waitUntil(predicate, description) {
  const deadline = Date.now() + TIMEOUT;
  while (!(await predicate())) {
    if (Date.now() > deadline) throw new Error(`timed out after ${TIMEOUT} ms: ${description}`);
    await sleep(POLL_INTERVAL);
  }
}

/** Calls `use` with a page that has `url` open. WebKitGTK has no headless mode, so it runs in Xvfb. */
export async function visitInWebKit(url, use) {
  const port = await findFreePort();
  const driver = [
    process.env.WEBKIT_DRIVER ?? "WebKitWebDriver",
    `--host=${HOST}`,
    `--port=${port}`,
  ];
  // Its own process group lets one signal stop Xvfb, the driver and the browser.
  const child = spawn("xvfb-run", ["--auto-servernum", ...driver], {
    detached: true,
    stdio: "ignore",
  });
  await once(child, "spawn");

  async function sendCommand(path, body) {
    const response = await fetch(`http://${HOST}:${port}/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await waitUntil(() => {
      if (child.exitCode !== null) throw new Error(`${driver[0]} exited with ${child.exitCode}`);
      return sendCommand("status").catch(() => false);
    }, "the driver's start");
    const session = `session/${(await sendCommand("session", { capabilities: {} })).sessionId}`;
    const evaluate = (callback, ...args) =>
      sendCommand(`${session}/execute/sync`, {
        script: `return (${callback})(...arguments)`,
        args,
      });
    await sendCommand(`${session}/url`, { url: String(url) });
    await use({
      evaluate,
      waitFor: (callback, ...args) =>
        waitUntil(() => evaluate(callback, ...args), `${callback} ${args}`),
      async click(xpath) {
        const found = await sendCommand(`${session}/element`, { using: "xpath", value: xpath });
        await sendCommand(`${session}/element/${Object.values(found)[0]}/click`, {});
      },
    });
  } finally {
    if (child.exitCode === null) process.kill(-child.pid);
  }
}
