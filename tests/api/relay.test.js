// Each bound of the embedded relay. Where the real one would take long to reach, the test gives it a lower one.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect as connectSocket } from "node:net";
import { test } from "node:test";
import { generate } from "mqtt-packet";
import { WebSocket } from "ws";
import { LIMITS } from "../../dist/server/index.js";
import { startRelay } from "../live/support/brokers.js";
import { closed, connectClient, nextMessage, ROOM } from "../live/support/clients.js";

const TOPIC = `${ROOM}/word`;
const WILL = { topic: `${ROOM}/gone`, payload: "farewell" };
const NEVER_MS = 2 ** 31 - 1;
const PING = generate({ cmd: "pingreq" });
const publishing = (payload) => generate({ cmd: "publish", topic: TOPIC, payload });
const connecting = (fields) => generate({ cmd: "connect", clientId: "", clean: true, keepalive: 120, ...fields });

/** No clock cuts a connection here unless a test asks, so that one bound cannot pass for another. */
async function relayFor(t, limits) {
  const relay = await startRelay({ connectMs: NEVER_MS, idleSocketMs: NEVER_MS, windowMs: NEVER_MS, ...limits });
  t.after(relay.stop);
  const client = (options) => connectClient(relay.url, options);
  async function listener(filter = `${ROOM}/+`, options = {}) {
    const one = await client(options);
    await one.subscribeAsync(filter);
    return one;
  }
  async function socket() {
    const one = new WebSocket(relay.url, "mqtt").on("error", () => {});
    await once(one, "open");
    return one;
  }
  async function rawClient(fields) {
    const one = await socket();
    assert.equal(await outcome(one, connecting(fields)), "answered");
    return one;
  }
  return { ...relay, client, listener, socket, rawClient };
}

function outcome(socket, ...frames) {
  for (const frame of frames) socket.send(frame);
  return Promise.race([once(socket, "message").then(() => "answered"), closed(socket).then(() => "cut")]);
}

/** The relay keeps messages in order, so whatever it was going to pass on would come before this one. */
async function assertHeardNothing(listener) {
  const heard = nextMessage(listener);
  listener.publish(TOPIC, "marker");
  assert.equal((await heard).text, "marker");
}

function messages(client, count) {
  const texts = [];
  return new Promise((resolve, reject) => {
    assert.ok(client.connected, "The client was cut before it could listen.");
    client.on("message", (_topic, payload) => texts.push(String(payload)) === count && resolve(texts));
    client.on("close", () => reject(new Error(`The client was cut after ${texts.length} of ${count} messages.`)));
  });
}

test("a hundred tables of eight each hear their own host, in order", { timeout: 120_000 }, async (t) => {
  const relay = await relayFor(t);
  const tables = [];
  for (let number = 0; number < 100; number++) {
    const room = `${ROOM}-${number}`;
    const seats = await Promise.all(Array.from({ length: 7 }, () => relay.listener(`${room}/view/+`)));
    tables.push({ room, seats, host: await relay.client() });
  }
  const play = async ({ room, seats, host }) => {
    const sent = Array.from({ length: 10 }, (_, step) => `${room} ${step}`.padEnd(2000));
    const heard = seats.map((seat) => messages(seat, sent.length));
    for (const text of sent) host.publish(`${room}/view/all`, text);
    for (const texts of await Promise.all(heard)) assert.deepEqual(texts, sent);
  };
  await Promise.all(tables.map(play));
});

test("a message off Tussle's topics cuts its sender", async (t) => {
  const relay = await relayFor(t);
  const long = "x".repeat(64);
  for (const [expected, topics] of Object.entries({
    answered: [TOPIC, `${TOPIC}/Id_-9`, `tussle/${long}/${long}/${long}`],
    cut: [ROOM, `${ROOM}/`, `${TOPIC}/a/b`, `${ROOM}/a.b`, `${ROOM}/é`, `${TOPIC}\n`, `${ROOM}/+`, "$SYS/a/heartbeat"]
      .concat([`tussle/${"x".repeat(15)}/a`, `tussle/${long}x/a`, `${ROOM}/${long}x`, `${TOPIC}/${long}x`])
      .concat([`other/${long}/a`, `/${TOPIC}`]),
  })) {
    for (const topic of topics) {
      const message = generate({ cmd: "publish", topic, payload: "" });
      assert.equal(await outcome(await relay.rawClient(), Buffer.concat([message, PING])), expected, topic);
    }
  }
});

test("a subscription names its room, and may end in +", async (t) => {
  const relay = await relayFor(t);
  const client = await relay.client();
  for (const filter of [TOPIC, `${TOPIC}/id`, `${ROOM}/+`, `${TOPIC}/+`]) await client.subscribeAsync(filter);
  for (const filter of ["#", "$SYS/#", "tussle/#", "tussle/+/a", ROOM, `${ROOM}/#`, `${ROOM}/+/a`, `${ROOM}/+/+`]) {
    await assert.rejects(client.subscribeAsync(filter), /Subscribe error/, filter);
  }
});

test("a connection has eight subscriptions, even if it asks for more at once", async (t) => {
  const client = await (await relayFor(t)).client();
  const filters = Array.from({ length: 9 }, (_, index) => `${TOPIC}/${index}`);
  const { packet } = await client.subscribeAsync(filters).catch((error) => error);
  assert.deepEqual(packet.granted, [0, 0, 0, 0, 0, 0, 0, 0, 128]);
  await client.subscribeAsync({ [filters[0]]: { qos: 0 }, resubscribe: true });
  await client.unsubscribeAsync(filters[0]);
  await client.subscribeAsync(filters[8]);
});

test("nothing goes above QoS 0", async (t) => {
  const relay = await relayFor(t);
  const listener = await relay.listener();
  for (const qos of [1, 2]) {
    const message = generate({ cmd: "publish", topic: TOPIC, payload: "", qos, messageId: 1 });
    assert.equal(await outcome(await relay.rawClient(), message), "cut");
    assert.equal(await outcome(await relay.socket(), connecting({ will: { ...WILL, qos } })), "cut");
    await assert.rejects(listener.subscribeAsync(TOPIC, { qos }), /Subscribe error/);
  }
  assert.equal(await outcome(await relay.rawClient(), generate({ cmd: "pubrel", messageId: 1 })), "cut");
  await assertHeardNothing(listener);
});

test("a message and a will are passed on, and neither is retained", async (t) => {
  const relay = await relayFor(t);
  const early = await relay.listener();
  const sender = await relay.rawClient({ will: { ...WILL, retain: true } });
  const heard = messages(early, 2);
  sender.send(generate({ cmd: "publish", topic: TOPIC, payload: "last words", retain: true }));
  sender.close();
  assert.deepEqual(await heard, ["last words", "farewell"]);
  const late = await relay.client();
  const first = nextMessage(late);
  await late.subscribeAsync(`${ROOM}/+`);
  late.publish(TOPIC, "marker");
  assert.equal((await first).text, "marker");
});

test("a client needs a clean session, a keepalive, a short id and a will on Tussle's topics", async (t) => {
  const relay = await relayFor(t);
  await relay.rawClient({ clientId: "x".repeat(64) });
  for (const fields of [
    { clean: false, clientId: "keeper" },
    { keepalive: 0 },
    { keepalive: 121 },
    { clientId: "x".repeat(65) },
    { will: { ...WILL, topic: "elsewhere" } },
  ]) {
    assert.equal(await outcome(await relay.socket(), connecting(fields)), "cut", JSON.stringify(fields));
  }
});

test("a client that falls silent is cut, and its will is sent", async (t) => {
  const relay = await relayFor(t);
  const heard = nextMessage(await relay.listener());
  await relay.rawClient({ keepalive: 1, will: WILL });
  assert.equal((await heard).text, "farewell");
});

test("a message may be 256 kB and no more", async (t) => {
  const relay = await relayFor(t);
  const listener = await relay.listener();
  const heard = nextMessage(listener);
  const sender = await relay.rawClient();
  sender.send(publishing("x".repeat(256 * 1024)));
  assert.equal((await heard).text.length, 256 * 1024);
  assert.equal(await outcome(sender, publishing("x".repeat(256 * 1024 + 1)), PING), "cut");
  await assertHeardNothing(listener);
});

test("a packet cannot grow past that across frames, before or after CONNECT", async (t) => {
  const relay = await relayFor(t);
  const huge = publishing(Buffer.alloc(20_000_000));
  const firstFrames = Array.from({ length: 30 }, (_, index) => huge.subarray(index * 10_000, (index + 1) * 10_000));
  for (const socket of [await relay.socket(), await relay.rawClient()]) {
    assert.equal(await outcome(socket, ...firstFrames), "cut");
  }
});

test("a frame may hold many packets, up to its own limit", async (t) => {
  const relay = await relayFor(t);
  const frameOf = (count) => Buffer.concat([...Array(count).fill(publishing(Buffer.alloc(250_000))), PING]);
  const sender = await relay.rawClient();
  assert.equal(await outcome(sender, frameOf(16)), "answered");
  assert.equal(await outcome(sender, frameOf(17)), "cut");
});

test("what is not MQTT cuts its sender alone", async (t) => {
  const relay = await relayFor(t);
  const listener = await relay.listener();
  for (const junk of [Buffer.from([0xff, 0xff, 0xff, 0xff, 0xff, 0xff]), Buffer.from([0x30, 1, 9]), PING, "\0\0"]) {
    assert.equal(await outcome(await relay.socket(), junk), "cut");
  }
  await assertHeardNothing(listener);
});

test("a host may send ten seconds of fast play at once", async (t) => {
  const relay = await relayFor(t);
  const host = await relay.rawClient();
  const view = publishing(Buffer.alloc(30_000));
  assert.equal(await outcome(host, ...Array(10 * 20 * 10).fill(view), PING), "answered");
});

for (const [limit, amount, within, past] of [
  ["bytesPerWindow", 10_000, [publishing("x".repeat(9000))], [publishing("x".repeat(1000))]],
  ["packetsPerWindow", 10, [Buffer.concat(Array(8).fill(publishing("")))], []],
  ["framesPerWindow", 10, Array(8).fill(Buffer.alloc(0)), []],
]) {
  test(`${limit} cuts a connection that passes it, and is renewed`, async (t) => {
    let now = 0;
    t.mock.method(performance, "now", () => now);
    const relay = await relayFor(t, { [limit]: amount, windowMs: LIMITS.windowMs });
    const [hasty, patient] = [await relay.rawClient(), await relay.rawClient()];
    for (const sender of [hasty, patient]) assert.equal(await outcome(sender, ...within, PING), "answered");
    assert.equal(await outcome(hasty, ...past, PING), "cut");
    now += LIMITS.windowMs;
    assert.equal(await outcome(patient, ...past, PING), "answered");
  });
}

test("WebSocket pings count as frames", async (t) => {
  const sender = await (await relayFor(t, { framesPerWindow: 10 })).rawClient();
  for (let count = 0; count < 10; count++) sender.ping();
  assert.equal(await outcome(sender, PING), "cut");
});

test("a client that stops reading holds up nobody, and is cut", async (t) => {
  const relay = await relayFor(t);
  const slow = await relay.rawClient({ will: WILL });
  await outcome(slow, generate({ cmd: "subscribe", messageId: 1, subscriptions: [{ topic: TOPIC, qos: 0 }] }));
  slow.pause();
  t.after(() => slow.terminate());

  const [host, quick] = [await relay.rawClient(), await relay.listener(TOPIC)];
  let will;
  nextMessage(await relay.listener(WILL.topic)).then(({ text }) => (will = text));
  const view = publishing(Buffer.alloc(LIMITS.messageBytes));
  let sent = 0;
  // The system's own buffers take some megabytes first.
  for (; !will && sent < 8 * LIMITS.backlogBytes; sent += view.length) {
    host.send(view);
    await nextMessage(quick);
  }
  assert.equal(will, "farewell");
  assert.ok(sent > LIMITS.backlogBytes);
});

test("a WebSocket that sends no CONNECT is cut", async (t) => {
  const relay = await relayFor(t, { connectMs: 50 });
  const socket = new WebSocket(relay.url, "mqtt");
  const [code] = await once(socket, "close");
  assert.equal(code, 1006);
});

test("a socket that asks for nothing is cut", async (t) => {
  const { port, hostname } = new URL((await relayFor(t, { idleSocketMs: 50 })).url);
  const socket = connectSocket(port, hostname).resume();
  await once(socket, "close");
  assert.equal(socket.bytesRead, 0);
});

for (const limit of ["connections", "sockets"]) {
  test(`there are no more ${limit} than the limit, and one that ends makes room`, async (t) => {
    const relay = await relayFor(t, { [limit]: 2 });
    const heard = nextMessage(await relay.listener());
    const second = await relay.rawClient({ will: WILL });
    await assert.rejects(relay.socket(), { code: "ECONNRESET" });
    second.terminate();
    await heard;
    await relay.rawClient();
  });
}

test("only /relay takes a WebSocket", async (t) => {
  const { url } = await relayFor(t);
  await assert.rejects(once(new WebSocket(`${url}s`, "mqtt"), "open"), /400/);
});

test("a restart cuts every client, and takes new ones at the same address", async (t) => {
  const relay = await relayFor(t);
  const cuts = [await relay.listener(), await relay.socket()].map(closed);
  await relay.restart();
  await Promise.all(cuts);
  await assertHeardNothing(await relay.listener());
});
