// Who gets to see the table's own effects. tests/cpp/kit has their rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { campaignForPlayers, readCampaign } from "tussle";
import { assertClose, assertRejects, tussle } from "./support/engine.js";

const library = {
  effects: [
    "Potion; heal 2d4",
    "Bless; of Bede, Vecna; condition Blessed; grants +1; rounds 6",
    "Web; of Ysolde; save spell; condition restrained",
    "Wither; of Vecna; save death; difficulty 7; damage 3; condition Withered; rounds 9; grants -5; text Only 41 live.",
    "Pit; hidden; free; damage 1d6",
  ],
};
const creatures = ["Bede; hp 9; side party", "Ysolde; side party", "Vecna; hidden; counters Wishes (3)"];

function table() {
  const fight = tussle.fight({ system: "adnd", creatures, library, seed: 1 });
  return { fight, bede: fight.seat({ creatures: ["Bede"] }) };
}

test("an effect has odds like any maneuver, and takes its users as a list too", () => {
  const effects = [{ name: "Fireball", save: "spell", damage: "6d6", half: true, of: ["Ysolde", "Bede"] }];
  const attempt = { system: "adnd", maneuver: "fireball", actor: "Ysolde", target: "Goblin x6; hd 1-1" };
  assertClose(tussle.odds({ ...attempt, library: { effects } }).success, 1 - 0.1 ** 6);
  assert.equal(tussle.readLibrary("adnd", { effects }).effects[0].of, "Ysolde, Bede");
  assert.equal(tussle.odds({ ...attempt, actor: "Hild", library: { effects } }).allowed, false);
});

test("a seat has only the effects that are open to its own creatures", () => {
  const { fight, bede } = table();
  const effectsOf = (holder, actor) =>
    holder.actions(actor).flatMap(({ maneuver }) => (/^(potion|bless|web|wither|pit)$/.test(maneuver) ? maneuver : []));
  assert.deepEqual(effectsOf(bede), ["bless", "potion"]);
  assert.deepEqual(effectsOf(fight, "Vecna"), ["bless", "pit", "potion", "wither"]);
  assert.deepEqual(
    bede.library().effects.map(({ name, of }) => [name, of]),
    [
      ["Bless", "Bede"],
      ["Potion", undefined],
    ],
  );
  assertRejects(() => bede.act({ maneuver: "web" }), { field: "maneuver", code: "unknown-maneuver" });
  assert.equal(bede.act({ maneuver: "bless", target: ["Bede", "Ysolde"] }).status, "done");
  assert.doesNotMatch(fight.playersCopy(), /Wither|Pit|Web/);
});

test("a foe's effect, counter and note tell a player only what the table sees", () => {
  const { fight, bede } = table();
  fight.setTurn("Vecna");
  fight.act({ maneuver: "wither", target: "Bede" }, { dice: "ask" });
  assert.deepEqual([bede.view().question.bonus, bede.view().question.partial], [0, true]);
  const { result } = bede.answer(12);
  assert.equal(
    result.summary,
    "Bede fails its save against Vecna's Wither. Bede takes 3 damage, and is at 6 of 9 HP. Bede is Withered.",
  );
  assert.deepEqual([result.notes, result.modifiers, result.rolls[0].total], [[], [], 12]);
  fight.act({ maneuver: "spend" });
  fight.act({ maneuver: "note", options: { text: "palms the key" } });
  fight.act({ maneuver: "set-condition", options: { condition: "Hasted", rounds: 47, grants: 43 } });
  assert.deepEqual(
    bede.view({ logSize: 3 }).log.map(({ summary }) => summary),
    ["Vecna spends something.", "Vecna: something else.", "Vecna is Hasted."],
  );
  assert.deepEqual(bede.view().creatures[2].conditions, [{ id: "hasted", label: "Hasted", implied: false }]);
  assert.doesNotMatch(fight.playersCopy(), /Wishes|palms|\b4[137]\b/);
});

test("a published campaign lacks the effects that only hidden creatures have, and their names", () => {
  const file = { format: "tussle-campaign", version: 2, system: "adnd", creatures, library };
  const published = campaignForPlayers(tussle, readCampaign(tussle, JSON.stringify(file)).campaign);
  assert.deepEqual(
    published.library.effects.map(({ name, of }) => [name, of]),
    [
      ["Bless", "Bede"],
      ["Potion", undefined],
      ["Web", "Ysolde"],
    ],
  );
  assert.doesNotMatch(JSON.stringify(published), /Vecna/);
});

test("an effect is published by its users' exact names, and a hidden one's other name does not publish it", () => {
  const effects = [
    "Wither; of Vecna, Old Man; damage 7",
    "Rally; of Guard 1; heal 1",
    "Stab; of Guard2; damage 1",
    "Drill; of Guard; heal 1",
    "Drain; of Vecna 2; damage 1",
    "Web; of Ysolde; damage 1",
  ];
  const creatures = ["Vecna; hidden", "Guard 1", "Guard 2; hidden"];
  const file = { format: "tussle-campaign", version: 2, system: "adnd", creatures, library: { effects } };
  const published = campaignForPlayers(tussle, readCampaign(tussle, JSON.stringify(file)).campaign);
  assert.deepEqual(
    published.library.effects.map(({ name }) => name),
    ["Drill", "Rally", "Web"],
  );
});

test("a name with a comma takes its effects along, and gives them to nobody else", () => {
  const fight = tussle.fight({ system: "adnd", creatures: ["Ysolde", "Bob"], library });
  fight.edit("Ysolde", "Bob, the Second");
  const hasWeb = (name) => fight.actions(name).some(({ maneuver }) => maneuver === "web");
  assert.deepEqual([hasWeb("Bob, the Second"), hasWeb("Bob")], [true, false]);
});

test("a seat plays the built-in action whose name a secret entry has taken", () => {
  for (const library of [{ effects: ["Shove; hidden; damage 33"] }, { maneuvers: ["Shove; cost 1"] }]) {
    const fight = tussle.fight({ system: "exertion", creatures: ["Maud; side party", "Vecna; side foe"], library });
    const step = fight.seat({ creatures: ["Maud"] }).act({ maneuver: "shove", target: "Vecna" });
    assert.deepEqual([step.status, step.result.rolls[0].label], ["done", "Athletics"]);
  }
});

test("a condition that nothing resists, and that has no target, is its user's", () => {
  const library = {
    maneuvers: ["Vanish; cost 1; casting bonus action; stance; condition invisible"],
    effects: ["Glow; condition Lit"],
  };
  const fight = tussle.fight({
    system: "exertion",
    creatures: ["Maud; class fighter 5; maneuvers Vanish", "Orc"],
    library,
  });
  for (const maneuver of ["vanish", "glow"]) fight.act({ maneuver });
  const conditions = fight.view().creatures[0].conditions.map(({ id }) => id);
  assert.ok(conditions.includes("invisible") && conditions.includes("lit"), String(conditions));
});

test("a condition from two sources is shown once, to a seat too", () => {
  const library = {
    maneuvers: ["Dread; cost 1; concentration; duration 1 minute; condition Hexed"],
    effects: ["Boo; free; condition hexed; rounds 1; grants -2"],
  };
  const creatures = ["Maud; class fighter 5; maneuvers Dread; side party", "Orc; side foe"];
  const fight = tussle.fight({ system: "exertion", creatures, library });
  for (const maneuver of ["dread", "boo"]) fight.act({ maneuver, target: "Orc" });
  const hexed = { id: "hexed", label: "Hexed", implied: false };
  assert.deepEqual(fight.view().creatures[1].conditions, [{ ...hexed, rounds: 10, detail: "−2" }]);
  assert.deepEqual(fight.seat().view().creatures[1].conditions, [hexed]);
});

test("the table's word shortens a condition", () => {
  const { fight } = table();
  for (const rounds of [60, 6]) fight.act({ maneuver: "set-condition", options: { condition: "Hexed", rounds } });
  assert.equal(fight.view().creatures[0].conditions[0].rounds, 6);
});

test("a group that has acted has had its turn, though the order changes or its leader leaves", () => {
  const changes = [
    (fight) => fight.rollInitiative({ counts: { Hal: 15, "Imp 1": 9, "Imp 2": 8, "Imp 3": 7 } }),
    (fight) => fight.remove("Imp 1"),
  ];
  for (const change of changes) {
    const fight = tussle.fight({ system: "exertion", creatures: ["Imp x3", "Hal"] });
    fight.act({ maneuver: "attack", actor: ["Imp 1", "Imp 2", "Imp 3"], target: "Hal" });
    change(fight);
    assert.equal(fight.view().active, "Hal");
    fight.nextTurn();
    assert.equal(fight.view().round, 2);
  }
});

test("sides whose dice nearly always tie stop rolling", () => {
  const { result } = table().fight.rollInitiative({ by: "side", die: "20d2kh1" });
  assert.ok(result.rolls.length <= 40);
});

test("a note of version 1 that now reads as a stat stays a note", () => {
  const line = "Orc; morale 9; ML 12; save spell 14; counters Arrows (20)";
  const { stats, notes } = tussle.readCreature("adnd", tussle.upgradeLine("adnd", line));
  assert.deepEqual([stats, notes], [{}, line.split("; ").slice(1)]);
});
