import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "../api/support/engine.js";
import { assertShows, assertUsable, button, countTaps, lastResult, region, tap } from "./browser.js";
import { chip, openTable } from "./table.js";

for (const { id: system } of tussle.games()) {
  test(`${system}: a creature without hit points shows its damage, and is given some or felled at once`, async () => {
    const page = await openTable({ system, creatures: "Hild; hp 9|Goblin; side foe; green|Rat" });
    const key = async (name, digit, label) => {
      await chip(page, name).click();
      await tap(region(page, "Keypad"), digit);
      await tap(page, label);
    };
    await key("Goblin", "5", "Damage");
    await assertShows(chip(page, "Goblin"), /5 damage/);
    await key("Goblin", "8", "Set as hit points");
    await assertShows(chip(page, "Goblin"), /3\/8/);
    await chip(page, "Goblin").click();
    await page.getByText("Kept as a note: green").waitFor();
    assert.equal(await region(page, "No hit points").count(), 0);
    await tap(page, "Close");

    await key("Rat", "5", "Damage");
    await key("Rat", "0", "Set as hit points");
    await page.getByRole("alert").waitFor();
    await assertUsable(page);
    await tap(page, "Close");
    const fell = async () => {
      await chip(page, "Rat").click();
      await button(page, /^Mark as (dead|fallen)$/).click();
    };
    assert.equal(await countTaps(page, fell), 2);
    assert.match((await lastResult(page)).summary, /Rat is (dead|fallen)/i);
    await chip(page, "Rat").waitFor({ state: "hidden" });
  });
}
