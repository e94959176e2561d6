import assert from "node:assert/strict";
import { test } from "node:test";
import { readCampaign, writeCampaign } from "tussle";
import { importSource } from "../../scripts/build/bundle.js";
import { tussle } from "./support/engine.js";

const merging = await importSource("bindings/campaign/merge.ts");
const mergeCampaigns = (...copies) => merging.mergeCampaigns(tussle, copies);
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
    const faces = tussle.roll("12d3", { seed }).dice.map((face) => face - 1);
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

const shelved = (...maneuvers) => ({ library: tussle.readLibrary("exertion", { maneuvers }) });
const rename = (from, to) => ({ shelf: "maneuvers", from, to });
function home(maneuvers, renamed) {
  const file = { format: "tussle-campaign", version: 2, system: "exertion", ...shelved(...maneuvers), renamed };
  return readCampaign(tussle, JSON.stringify(file)).campaign;
}

test("an entry is merged trait by trait, under whichever new name, and only one trait changed twice is a clash", () => {
  const TRAITS = ["cost", "degree"];
  for (let seed = 0; seed < 150; seed++) {
    const faces = tussle.roll("9d3", { seed }).dice;
    const [base, ours, theirs] = [0, 3, 6].map((start) => faces.slice(start, start + 3));
    const nameIn = (side) => `Grip ${side[2]}`;
    const lineOf = (side) => [nameIn(side), ...TRAITS.map((trait, place) => `${trait} ${side[place]}`)].join("; ");
    const campaignOf = (side) => home([lineOf(side)], side[2] === base[2] ? [] : [rename(nameIn(base), nameIn(side))]);
    const { merged, clashes } = mergeCampaigns(...[base, ours, theirs].map(campaignOf));
    const expected = base.map((was, place) => (theirs[place] === was ? ours : theirs)[place]);
    assert.deepEqual(merged.library, shelved(lineOf(expected)).library, `seed ${seed}`);
    const isDisputed = base.some((was, place) => new Set([was, ours[place], theirs[place]]).size === 3);
    assert.equal(clashes.length, isDisputed ? 1 : 0, `seed ${seed}`);
    const oldNames = [...new Set([base, ours, theirs].map(nameIn))].filter((name) => name !== nameIn(expected));
    assert.deepEqual(
      merged.renamed.toSorted((a, b) => a.from.localeCompare(b.from)),
      oldNames.sort().map((name) => rename(name, nameIn(expected))),
      `seed ${seed}`,
    );
  }
});

test("a rename onto a name that the other side has given to another entry is a clash", () => {
  for (const name of ["Axe", "Steel"]) {
    const theirs = home([`${name}; cost 1`], [rename("Iron", name)]);
    const { merged, clashes } = mergeCampaigns(
      home(["Iron; cost 1"]),
      home(["Iron; cost 1", `${name}; cost 5`]),
      theirs,
    );
    assert.deepEqual(
      clashes.map(({ before }) => [before.name, before.cost]),
      [[name, 5]],
    );
    assert.equal(writeCampaign(merged), writeCampaign(theirs));
  }
});
