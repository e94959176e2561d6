import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/support/paths.js";
import { openPage } from "../browser/browser.js";

/** Runs in the page. Three tabs' stores append numbered steps to shared items, unordered and with failing writes. */
async function scramble(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const newStore = () => new window.storage.Store({ changed() {}, copied() {} });
  const { put } = IDBObjectStore.prototype;
  let failing = false;
  // It strikes between the requests of one write, as a full disk does.
  IDBObjectStore.prototype.put = function (...what) {
    if (failing && this.name === "parts") throw new DOMException("Full.", "QuotaExceededError");
    return put.apply(this, what);
  };

  const first = { kind: "log", id: `log-${seed}`, name: String(seed), updated: 1, value: 0, parts: [] };
  const tabs = [0, 1, 2].map(() => ({ store: newStore(), item: first }));
  tabs[0].store.save(first);
  await tabs[0].store.flush();
  const catchUp = async (tab) => {
    await tab.store.refresh();
    tab.item = await tab.store.load(tab.item.id);
  };
  for (const tab of tabs) await catchUp(tab);

  const histories = [];
  for (let step = 0; step < 40; step++) {
    const tab = tabs[below(3)];
    const { item, store } = tab;
    // Now and then the parts are folded into one, as a journal's are.
    item.parts = below(6) ? [...item.parts, `${step},`] : [`${item.parts.join("")}${step},`];
    item.value = step;
    histories.push(item.parts.join(""));
    store.save(item);
    failing = below(5) === 0;
    if (below(2)) await store.flush();
    if (below(3)) await catchUp(tabs[below(3)]);
  }
  IDBObjectStore.prototype.put = put;
  for (const { store } of tabs) await store.flush();

  const reader = newStore();
  await reader.refresh();
  const stored = [];
  for (const { id, name } of reader.items) {
    const { parts, value, fault } = await reader.load(id);
    if (name.split(" ")[0] === String(seed)) stored.push({ history: parts.join(""), value, fault });
  }
  return { histories, stored };
}

test("however tabs race and writes fail, every line of play is stored whole, and no two are mixed", async () => {
  const options = { absWorkingDir: root, bundle: true, globalName: "storage", write: false };
  const { outputFiles } = await build({ ...options, entryPoints: ["web/app/storage/store.ts"] });
  const page = await openPage("", { head: `<script>${outputFiles[0].text}</script>` });
  for (const seed of [11, 2024, 90210]) {
    const { histories, stored } = await page.evaluate(scramble, seed);
    assert.ok(stored.length > 1, "the tabs did race");
    for (const played of histories) {
      assert.ok(
        stored.some(({ history }) => history.startsWith(played)),
        `seed ${seed} lost ${played}`,
      );
    }
    for (const { history, value, fault } of stored) {
      assert.deepEqual([history, fault], [histories[value], undefined]);
    }
  }
});
