import assert from "node:assert/strict";
import { test } from "node:test";
import { readCampaign, writeCampaign } from "tussle";
import { importSource } from "../../scripts/build/bundle.js";
import { tussle } from "./support/engine.js";

const { mergeCampaigns } = await importSource("bindings/campaign/changes.ts");
const NAMES = ["Ant", "Bat", "Cat", "Dog"];

/** Each creature is absent (0), or has 1 or 2 hit points. The camp holds the first that is there. */
function campaignWith(hitPoints) {
  const present = NAMES.filter((_, place) => hitPoints[place]);
  const creatures = present.map((name) => `${name}; hp ${hitPoints[NAMES.indexOf(name)]}`);
  const encounters = [{ name: "Camp", creatures: present.slice(0, 1) }];
  const file = { format: "tussle-campaign", version: 1, system: "adnd", creatures, encounters };
  return readCampaign(tussle, JSON.stringify(file)).campaign;
}

test("a merge keeps what only one side changed, names every clash, and gives a sound file", () => {
  for (let seed = 0; seed < 150; seed++) {
    const faces = tussle.roll("12d3", { seed }).dice.map(({ face }) => face - 1);
    const [base, ours, theirs] = [0, 4, 8].map((start) => faces.slice(start, start + 4));
    const { merged, clashes } = mergeCampaigns(...[base, ours, theirs].map(campaignWith));
    const expected = NAMES.map((_, place) => (theirs[place] === base[place] ? ours : theirs)[place]);
    const disputed = NAMES.filter((_, place) => new Set([base[place], ours[place], theirs[place]]).size === 3);
    const { creatures } = readCampaign(tussle, writeCampaign(merged)).campaign;
    assert.deepEqual(creatures.toSorted(), campaignWith(expected).creatures, `seed ${seed}`);
    assert.deepEqual(
      clashes
        .filter(({ part }) => part === "creatures")
        .map(({ key }) => key)
        .sort(),
      disputed.map((name) => name.toLowerCase()),
      `seed ${seed}`,
    );
  }
});
