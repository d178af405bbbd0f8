// WebKitGTK, through the few WebDriver commands that a smoke test needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "./waiting.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives `body` a page with `goto` and `evaluate`. */
export async function withWebKit(body) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true, // its own process group, so that the display and the browser end with it
    stdio: "ignore",
  });
  async function send(method, path, data) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(data) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await eventually(() => send("GET", "/status"));
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const session = `/session/${sessionId}`;
    await body({
      goto: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (read, ...args) =>
        send("POST", `${session}/execute/sync`, { script: `return (${read})(...arguments)`, args }),
    });
    await send("DELETE", session);
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}
