// Plain MQTT clients, for the tests of a relay itself.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";

export const ROOM = "tussle/room-of-16_chars";
/** Only there to end a hang. */
const PATIENCE_MS = 120_000;

/** Rejects if the relay refuses or hangs up, and never reconnects. */
export async function connectClient(url, options = {}) {
  // The library's own ids have only 32 bits, and a client takes the place of any other with its id.
  const usual = { clientId: randomUUID(), keepalive: 120, reconnectPeriod: 0 };
  const client = await mqtt.connectAsync(url, { ...usual, ...options }, false);
  // A cut socket is an error too, and tests see it as `close`.
  return client.on("error", () => {});
}

/** A NATS node turns clients away until its cluster has a leader. */
export async function connectPatiently(url, isHopeless = () => false) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await connectClient(url);
    } catch (error) {
      if (isHopeless() || Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

export function nextMessage(client) {
  return new Promise((resolve) => {
    client.once("message", (topic, payload, { retain }) => resolve({ topic, text: String(payload), retain }));
  });
}

export function closed(client) {
  return new Promise((resolve) => client.once("close", resolve));
}
