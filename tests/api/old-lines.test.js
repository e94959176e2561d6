// What was stored as a note stays a note. The texts of version 1 were written by the release that lacked `open`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readCampaign, readShared, writeCampaign, writeLink } from "tussle";
import { assertRejects, tussle } from "./support/engine.js";

const golden = (version) => JSON.parse(readFileSync(new URL(`golden/notes.v${version}.json`, import.meta.url), "utf8"));
const NOTES = ["open", "Open: yes", "open door"];

function assertNoted(system, line, open) {
  const { stats, notes } = tussle.readCreature(system, line);
  assert.deepEqual([stats.open, stats.hp, notes], [open, 77, NOTES], line);
}

test("a line of version 1 changes only where it would now be read differently", () => {
  for (const { id } of tussle.systems()) {
    for (const line of ["", "Orc ;HP=3;; open door;", "Orc; \\open; hidden", "Orc\\; open", "Orc; hp many; opener"])
      assert.equal(tussle.upgradeLine(id, line), line);
    const upgraded = tussle.upgradeLine(id, "Orc;open;  OPEN = no ; hp 3;\u00a0open yes");
    assert.equal(upgraded, "Orc;\\open;  \\OPEN = no ; hp 3;\\\u00a0open yes");
    assert.deepEqual(tussle.readCreature(id, upgraded).notes, ["open", "OPEN = no", "open yes"]);
    assert.equal(tussle.upgradeLine(id, upgraded), upgraded);
  }
  assertRejects(() => tussle.upgradeLine("adnd", 7), { field: "line" });
});

for (const [version, open] of [[1], [2, true]]) {
  test(`campaigns, links, files and fights of version ${version} keep their notes, and do so when written again`, () => {
    for (const [system, kept] of Object.entries(golden(version))) {
      const { campaign } = readCampaign(tussle, kept.campaign);
      assertNoted(system, campaign.creatures[0], open);
      assert.deepEqual(readCampaign(tussle, writeCampaign(campaign)).campaign, campaign);
      for (const text of [kept.creature, kept.creatureFile, kept.card]) {
        const shared = readShared(text);
        const lines = shared.line ?? `${shared.attributes.actor}|${shared.attributes.target}`;
        for (const line of lines.split(/[|\n]/)) assertNoted(system, line, open);
        assert.deepEqual(readShared(writeLink("https://example.org/", shared)), shared);
      }
      assertNoted(system, tussle.open(readShared(kept.fight).saved).view().creatures[0].line, open);
      assertNoted(system, tussle.readCreatures(system, kept.csv).creatures[0].line, open);
    }
  });
}

test("a campaign of version 1 says so where a field stays a note, even in a printed block", () => {
  const file = { format: "tussle-campaign", version: 1, system: "adnd", creatures: ["Ogre: AC 5; HD 4; open"] };
  const { campaign, warnings } = readCampaign(tussle, JSON.stringify(file));
  assert.deepEqual(campaign.creatures, ["Ogre; ac 5; hd 4; \\open"]);
  assert.match(warnings.join(), /“open” stays a note/);
});
