// What a seat sees. tests/api/twins.test.js searches for what else it might learn.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { writeLog } from "tussle";
import { assertClose, tussle } from "./support/engine.js";
import { creatureNamed, perform, startFight } from "./support/fights.js";

const adnd = (creatures) => tussle.fight({ system: "adnd", creatures, seed: 7 });
const veiledIn = (seat) => seat.view().creatures.flatMap(({ name, veiled }) => (veiled ? name : []));

test("a seat sees the numbers of the party, of the open and of its own, but not of the hidden", () => {
  const fight = startFight([
    "Hild; side party",
    "Spy; side party; hidden",
    "Dog; side foe; open",
    "Ogre; side foe",
    "Stranger",
    "Mimic; open; hidden",
  ]);
  assert.deepEqual(veiledIn(fight.seat()), ["Spy", "Ogre", "Stranger", "Mimic"]);
  assert.deepEqual(veiledIn(fight.seat({ creatures: ["Spy", "Ogre"] })), ["Stranger", "Mimic"]);
  assert.deepEqual(veiledIn(fight), []);
  assert.deepEqual(
    fight.view().creatures.map(({ secret }) => secret),
    [false, true, false, true, true, true],
  );
  assert.deepEqual(creatureNamed(fight.seat(), "Dog"), creatureNamed(fight, "Dog"));
});

test("of the others it sees name, side, order, conditions, holds and health in a word", () => {
  const fight = startFight(["Hild; side party", "Ogre; side foe; hp 60; bab 7; items club (1d8); fears fire"]);
  fight.rollInitiative({ counts: { Hild: 3, Ogre: 17 } });
  perform(fight, { maneuver: "set-grapple", target: "Hild" });
  perform(fight, { maneuver: "set-timer", options: { condition: "blinded", rounds: 4 } });
  const { creatures, relations } = fight.seat().view();
  const { conditions, ...ogre } = creatures[0];
  assert.deepEqual(ogre, {
    id: 2,
    name: "Ogre",
    side: "foe",
    hidden: false,
    open: false,
    secret: true,
    veiled: true,
    health: "unhurt",
    out: false,
    stats: { side: "foe", conditions: ["blinded"] },
    line: "Ogre; conditions blinded; side foe",
    notes: [],
    derived: {},
    fallen: false,
    lost: [],
    meters: [],
  });
  assert.deepEqual(conditions.map(({ id, rounds }) => [id, rounds]).sort(), [
    ["blinded", undefined],
    ["grappled", undefined],
  ]);
  assert.deepEqual(relations, fight.view().relations);

  const healthAfter = (amount) => {
    perform(fight, { maneuver: "damage", actor: "Ogre", options: { amount } });
    return creatureNamed(fight.seat(), "Ogre").health;
  };
  assert.deepEqual([1, 28, 1, 29, 1].map(healthAfter), ["hurt", "hurt", "badly hurt", "badly hurt", "down"]);
  assert.equal(fight.seat().view().result.summary, "Ogre takes 1 damage.");
});

test("a result keeps the seat's own working and the damage, and loses the foe's", () => {
  const fight = adnd(["Hild; thac0 14; str 17; hp 30; side party", "Ogre; thac0 7; ac 3; hp 77; side foe"]);
  const seat = fight.seat({ creatures: ["Hild"] });
  perform(fight, { maneuver: "attack", target: "Ogre" }, [15, 4]);
  const own = seat.entry(1);
  assert.equal(own.summary, "Hild hits Ogre for 5 damage (reaches AC −2).");
  assert.deepEqual(
    own.rolls.map(({ total, detail, partial }) => [total, detail, partial]),
    [
      [16, "THAC0 14", undefined],
      [5, undefined, undefined],
    ],
  );
  assert.ok(own.assumed.every(({ who }) => who === "Hild"));

  perform(fight, { maneuver: "attack", actor: "Ogre", target: "Hild", override: true }, [15, 4]);
  const foes = seat.entry(2);
  assert.deepEqual([foes.summary, foes.rolls, foes.modifiers], ["Ogre hits Hild for 4 damage.", [], []]);

  fight.edit("Ogre", `${creatureNamed(fight, "Ogre").line}; open`);
  assert.deepEqual(seat.entry(2), { ...fight.entry(2), choices: [] }, "opening a creature opens its past");
});

test("a roll leaves out what a foe's size gave it, and says so whatever that size", () => {
  for (const [size, total] of [
    ["medium", 12],
    ["huge", 4],
  ]) {
    const fight = adnd(["Hild; side party", `Ogre; size ${size}; side foe`]);
    fight.setRulings({ opportunityAttacks: "declined" });
    const seat = fight.seat({ creatures: ["Hild"], gameMaster: { routine: "default" } });
    const { question } = seat.act({ maneuver: "grapple", target: "Ogre" }, { dice: "ask" });
    assert.deepEqual([question.bonus, question.partial], [0, true]);
    let step = seat.answer(12);
    while (step.question) step = seat.answer(1);
    assert.deepEqual([step.result.rolls[0].total, step.result.rolls[0].partial], [12, true]);
    assert.equal(fight.view().result.rolls[0].total, total);
  }
});

test("chances against a secret creature are absent, unless the game master shows them", () => {
  const fight = startFight(["Hild; bab 4; str 16; side party", "Wolf; physical 2; agi 14", "Dog; agi 14; open"]);
  const seat = fight.seat({ creatures: ["Hild"] });
  const against = (target) => ({ maneuver: "trip", target });
  const { allowed, success, outcomes, intent, choices } = seat.odds(against("Wolf"));
  assert.deepEqual([allowed, success, outcomes, intent], [true, undefined, [], "Hild tries to trip Wolf."]);
  assert.ok(choices.length > 0 && choices.every(({ who }) => who === "Hild"));
  assert.equal(seat.odds(against("Dog")).success, fight.odds(against("Dog")).success);
  assert.deepEqual(
    seat.targets({ maneuver: "trip" }).map(({ chance }) => chance !== undefined),
    [false, true],
  );

  const shown = fight.seat({ creatures: ["Hild"], showOdds: true });
  assertClose(shown.odds(against("Wolf")).success, 258 / 400);
  assert.deepEqual(shown.odds(against("Wolf")).outcomes, fight.odds(against("Wolf")).outcomes);
  assertClose(shown.actions().find(({ maneuver }) => maneuver === "trip").chance, 258 / 400);
  assert.deepEqual(veiledIn(shown), ["Wolf"]);
});

test("what only a secret forbids is on offer, and is refused when it is tried", () => {
  const fight = startFight(["Hild; side party", "Ooze; legs 0"]);
  const seat = fight.seat({ creatures: ["Hild"] });
  assert.equal(seat.odds({ maneuver: "trip", target: "Ooze" }).allowed, true);
  assert.deepEqual(seat.act({ maneuver: "trip", target: "Ooze" }), {
    status: "refused",
    reason: "Ooze has no legs, and cannot be tripped.",
    rule: "N-TRIP-7",
  });
});

test("a seat can go for what a foe holds, and hears of nothing that it has put away", () => {
  const foes = {
    "niche-d20": "Ogre; items club (1d8), key 7001 (loose, unnoticed)",
    adnd: "Ogre; weapon club; items key 7001",
  };
  for (const [system, ogre] of Object.entries(foes)) {
    const fight = tussle.fight({ system, creatures: ["Hild; side party", ogre] });
    for (const showOdds of [false, true]) {
      const seat = fight.seat({ creatures: ["Hild"], showOdds });
      const odds = JSON.stringify(seat.odds({ maneuver: "disarm", target: "Ogre" }));
      assert.match(odds, /club/);
      assert.doesNotMatch(odds, /7001/);
      assert.throws(
        () => seat.act({ maneuver: "disarm", target: "Ogre", options: { item: "hat" } }),
        ({ message }) => message.includes("club") && !message.includes("7001"),
      );
    }
  }
});

test("a seat hears nothing of a maneuver that only a secret creature knows, until it is used", () => {
  const creatures = ["Maud; class fighter 9; side party", "Ogre; class fighter 9; maneuvers Crush"];
  const fight = tussle.fight({ system: "exertion", creatures });
  fight.editLibrary({ put: { maneuvers: ["Crush; degree 1; cost 1; category Doom; range 7001"] } });
  const seat = fight.seat({ creatures: ["Maud"] });
  assert.doesNotMatch(
    JSON.stringify([seat.view(), seat.actions(), seat.library()]) + fight.playersCopy(),
    /crush|doom/i,
  );
  assert.throws(() => seat.odds({ maneuver: "crush" }), { code: "unknown-maneuver" });

  fight.act({ maneuver: "crush", actor: "Ogre", override: true });
  const log = writeLog(seat, "text");
  assert.match(log, /^Fight log: the players' copy/);
  assert.match(log, /Ogre spends exertion on Crush\./);
  assert.doesNotMatch(log, /7001/);
});

test("a seat has a hidden maneuver once its creature has learnt it, and not before", () => {
  const library = { maneuvers: ["Crush; degree 1; cost 1; hidden"] };
  const fight = tussle.fight({ system: "exertion", creatures: ["Maud; class fighter 9; side party"], library });
  const seat = fight.seat({ creatures: ["Maud"] });
  assert.doesNotMatch(JSON.stringify([seat.actions(), seat.library()]), /crush/i);
  fight.edit("Maud", "Maud; class fighter 9; maneuvers Crush");
  assert.equal(seat.act({ maneuver: "crush" }).status, "done");
});

for (const { id } of tussle.systems()) {
  test(`${id}: a fight from before seats gives a player every line, without the numbers that have no known owner`, () => {
    const saved = readFileSync(new URL(`../cpp/golden/${id}.v1.json`, import.meta.url), "utf8");
    const fight = tussle.open(saved);
    const { creatures, logFirst, logLast } = fight.view();
    const party = creatures.flatMap((creature) => (creature.secret ? [] : creature.id));
    const seat = fight.seat({ creatures: party });
    let workings = 0;
    for (let number = logFirst; number <= logLast; number++) {
      const [whole, shown] = [fight.entry(number), seat.entry(number)];
      assert.equal(whole.summary, JSON.parse(saved).done[number - logFirst].report.headline.text);
      assert.equal(shown.summary.slice(0, 8), whole.summary.slice(0, 8));
      for (const { text, parts = [] } of [shown.headline, ...shown.notes]) {
        assert.ok(
          parts.every(({ owner }) => !owner || party.includes(owner)),
          text,
        );
        assert.doesNotMatch(text, /\([^)]*(\d|\?)/);
      }
      assert.deepEqual(shown.modifiers, []);
      assert.ok(shown.rolls.every(({ owner, partial, detail }) => party.includes(owner) && partial && !detail));
      workings += Number(/\(.*\d/.test(whole.summary));
    }
    assert.ok(workings > 0);
  });
}

test("GP-12: the Resistance that Find the Gap takes by default does not tell which of a foe's is the higher", () => {
  for (const stat of ["armor 5", "mental resistance 5"]) {
    const fight = tussle.fight({ system: "cursebearer", creatures: ["Sable; side party", `Ogre; ${stat}; side foe`] });
    const seat = fight.seat({ creatures: ["Sable"] });
    seat.act({ maneuver: "find-the-gap", target: "Ogre" }, { dice: "ask" });
    fight.answer("won");
    assert.match(seat.view().result.notes.at(-1).text, /Ogre's Armor Resistance is bypassed/, stat);
  }
});

test("nonlethal damage shows in a foe's health, but does not by itself put it down", () => {
  for (const system of ["niche-d20", "adnd"]) {
    const harms = ["nonlethal 3", "nonlethal 6; wounds 4", "nonlethal 20"];
    const creatures = harms.map((harm) => `Orc; side foe; hp 20; ${harm}`);
    const fight = tussle.fight({ system, creatures });
    for (const viewer of [fight, fight.seat()]) {
      assert.deepEqual(
        viewer.view().creatures.map(({ health }) => health),
        ["hurt", "badly hurt", "badly hurt"],
      );
    }
  }
});

test("damage to a creature without hit points says so, but not to a seat that may not know", () => {
  for (const { id: system } of tussle.systems()) {
    const fight = tussle.fight({ system, creatures: ["Ogre; side foe", "Troll; side foe; hp 900"] });
    const said = ({ notes }) => notes.filter(({ id }) => id === "no-hit-points").map(({ text }) => text);
    const hit = (actor) => perform(fight, { maneuver: "damage", actor, options: { amount: 500 } });
    hit("Ogre");
    hit("Troll");
    assert.deepEqual(said(fight.entry(1)), ["No hit points are stated for Ogre, so the damage is only added up."]);
    assert.deepEqual(said(fight.seat().entry(1)), []);
    assert.deepEqual(said(fight.entry(2)), []);
  }
});

test("T-KO-3, T-KO-4: a knockout blow's penalty does not tell a seat what a foe has on its head", () => {
  const [bare, capped] = ["", "; headgear soft"].map((hat) => {
    const seat = adnd(["Hild; side party; weapon club", `Orc; side foe${hat}`]).seat({ creatures: ["Hild"] });
    const { question } = seat.act({ maneuver: "knockout", target: "Orc" }, { dice: "ask", routine: "default" });
    return [question, seat.answer(2).result];
  });
  assert.deepEqual(bare, capped);
});
