// A player's character takes what its game master publishes, and loses nothing of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { randomness } from "../api/support/twins.js";
import { app, campaignOf, Device } from "./headless.js";

const STATS = ["ac", "hp", "str", "dex"];
const lineOf = (stats) => ["Maud", ...Object.entries(stats).map((pair) => pair.join(" "))].join("; ");

test("whatever each of them edits, a character has both edits, or keeps its own and is named", () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    const { below, pick } = randomness(seed);
    let published = { ac: 10, hp: 10 };
    let own = { ...published };
    const [master, player] = [0, 1].map(() => new Device({ creatures: [lineOf(published)] }));
    const character = player.keep(lineOf(own));
    for (let evening = 0; evening < 8; evening++) {
      own = { ...own, wounds: 1 + below(5), ...(below(2) && { [pick(STATS)]: 11 + below(3) }) };
      player.roster.setLine(character, lineOf(own));
      const [key, value] = [pick(STATS), 11 + below(3)];
      const isNews = value !== published[key];
      const clashes = isNews && own[key] !== published[key] && own[key] !== value;
      published = { ...published, [key]: value };
      master.campaigns.edit(master.item, { creatures: [lineOf(published)] });

      const apart = app.withPartyFollowing(player, player.item, () => player.takeFrom(master));
      if (isNews && !clashes) own = { ...own, [key]: value };
      assert.deepEqual(
        apart.map(([each]) => each),
        clashes ? [character] : [],
        `seed ${seed}`,
      );
      assert.deepEqual(player.tussle.readCreature("exertion", character.value.line).stats, own, `seed ${seed}`);
      assert.equal(player.roster.present.length, 1);
      outcomes.add(clashes);
    }
  }
  assert.equal(outcomes.size, 2);
});

test("two game masters' edits of one creature are both kept, through a rename, and its secrets stay with it", () => {
  const parts = { creatures: ["Morgrath; ac 12; hp 30; hidden"], library: { effects: ["Hiss; of Morgrath"] } };
  const [mine, theirs] = [new Device(parts), new Device(parts)];
  const { effects } = campaignOf({ library: { effects: ["Hiss; of Morgrath", "Wail; of Morgrath"] } }).library;
  mine.campaigns.edit(mine.item, {
    creatures: ["Morgrath; ac 12; hp 44; hidden"],
    encounters: [{ name: "Crypt", creatures: [{ name: "Morgrath", count: 1 }] }],
    library: { effects },
  });
  theirs.campaigns.edit(theirs.item, {
    creatures: ["The Pale; ac 15; hp 30; hidden"],
    library: { effects: [{ ...effects[0], of: "The Pale" }] },
    renamed: [{ shelf: "creatures", from: "Morgrath", to: "The Pale" }],
  });
  mine.published.offer(mine.item, theirs.file(true));
  assert.equal(mine.published.take(mine.item), undefined, "no copy is needed");
  const { creatures, encounters, library } = mine.home;
  assert.deepEqual(creatures, ["The Pale; ac 15; hp 44; hidden"]);
  assert.deepEqual(encounters[0].creatures, [{ name: "The Pale", count: 1 }]);
  assert.deepEqual(
    library.effects.map(({ of }) => of),
    ["The Pale", "The Pale"],
  );
  assert.doesNotMatch(JSON.stringify(mine.file()), /Morgrath|Pale|Hiss|Wail/);
});
