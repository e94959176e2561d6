// Three browsers behind one small interface: `open(url)`, `run(function, argument)`, `click(x, y)` and `close()`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../../scripts/support/commands.js";
import { scratchFolder, startProgram, startServer } from "./servers.js";

export const browsers = {
  Chromium: async () => drive(await chromium.launch({ executablePath: findOnPath("chromium") })),
  Firefox: async () => drive(await puppeteer.launch({ browser: "firefox", executablePath: findOnPath("firefox-esr") })),
  WebKit: startWebKit,
};

/** Playwright and Puppeteer agree on this much. */
async function drive(browser) {
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

/** Playwright cannot drive Debian's WebKit, so this speaks WebDriver to it. */
async function startWebKit() {
  const screen = startProgram("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const display = `:${String(await once(screen.stdout, "data")).trim()}`;
  const env = { DISPLAY: display, HOME: scratchFolder(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = await startServer("WebKitWebDriver", (host, port) => [`--host=${host}`, `--port=${port}`], env);
  const send = async (path, body) => {
    const response = await fetch(driver + path, { method: body ? "POST" : "DELETE", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };

  const binary = readdirSync("/usr/lib")
    .map((architecture) => `/usr/lib/${architecture}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  const session = `session/${(await send("session", { capabilities: { alwaysMatch } })).sessionId}`;
  const press = [
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return {
    open: (url) => send(`${session}/url`, { url }),
    run: (script, argument) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args: [argument ?? null] }),
    click: (x, y) =>
      send(`${session}/actions`, {
        actions: [{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] }],
      }),
    close: () => send(session),
  };
}
