// Servers on loopback and scratch folders, which last until the test file ends.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const HOST = "127.0.0.1";
const TYPES = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".xml": "text/xml" };

const cleanUps = [];
after(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

// Ctrl+C does not reach another process group, so it must lead to `exit`.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tussle-host-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Serves a folder with these headers, and the pages that `add` is given. It lists the paths of its `requests`. */
export async function serve(folder, folderHeaders = {}) {
  const pages = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path);
    requests.push(path);
    const { body, headers = folderHeaders } = pages.get(path) ?? { body: existsSync(file) && readFileSync(file) };
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/html", ...headers });
    response.end(body || "");
  });
  await once(server.listen(0, HOST), "listening");
  cleanUps.push(() => server.close().closeAllConnections());
  const url = `http://${HOST}:${server.address().port}/`;
  const add = (html, headers, name = `page-${pages.size}.html`) => {
    pages.set(`/${name}`, { body: `<!doctype html><html lang="en"><meta charset="utf-8">${html}`, headers });
    return url + name;
  };
  return { url, add, requests };
}

/** Starts a program together with its own process group, which is what gets stopped. */
export function startProgram(program, args, options = {}) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  const ended = once(child, "exit");
  const stop = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid);
  process.once("exit", stop);
  cleanUps.push(async () => {
    stop();
    await ended;
  });
  return child;
}

/** Starts a program that listens on the port that it is told, and gives its address once it answers. */
export async function startServer(program, argsFor, env) {
  const port = await freePort();
  const child = startProgram(program, argsFor(HOST, port), { env: { ...process.env, ...env } });
  const url = `http://${HOST}:${port}/`;
  while (!(await fetch(`${url}status.txt`).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`${program} ended before it listened.`);
    await sleep(100);
  }
  return url;
}

export function startPhp(folder, env) {
  const cached = ["-d", "opcache.enable_cli=1", "-d", "opcache.revalidate_freq=0"];
  return startServer("php", (host, port) => [...cached, "-S", `${host}:${port}`, "-t", folder], env);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, HOST), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
