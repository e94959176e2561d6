// What a card says beside its chance: the figures that decide it, and the gear that would lift a refusal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "./support/engine.js";

const lines = (attempt) =>
  tussle.odds(attempt).figures.map(({ who, text, opposing }) => `${opposing ? "against " : ""}${who}: ${text}`);
const adnd = (maneuver, actor, target = "Orc; thac0 19; ac 6") => ({ system: "adnd", maneuver, actor, target });
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

test("each game gives the figures of its rolls", () => {
  // The disarm is against AC 0, and the defence against AC 4.
  assert.deepEqual(lines(adnd("disarm", "Hild; thac0 14")), [
    "Hild: Disarm, THAC0 14, needs 14+",
    "against Orc: Keeping hold, THAC0 19, needs 15+",
  ]);
  const wolf = "Wolf; physical 2; agi 14";
  assert.deepEqual(lines({ system: "niche-d20", maneuver: "trip", actor: "Brann; bab 4; str 16", target: wolf }), [
    "Brann: Trip +7",
    "against Wolf: Physical(Agi) +4",
  ]);
  assert.deepEqual(
    lines({ system: "cursebearer", maneuver: "shove", actor: "Sable; strength 3", target: "Rat; reflex 2" }),
    ["Sable: Strength +3", "against Rat: Reflex +2"],
  );
  const concentration = { system: "exertion", maneuver: "concentration", actor: "Maud; class fighter 5; con save 5" };
  assert.deepEqual(lines({ ...concentration, options: { damage: 24, roll: "advantage" } }), [
    "Maud: Constitution save +5, DC 12, to keep concentrating, best of 2, needs 7+",
  ]);
});

test("they are those of the way to a success, however unlikely that is", () => {
  const rolls = lines(adnd("trip", "Hild; thac0 20; str 9; weapon halberd", "Knight; ac 0"));
  assert.equal(rolls.length, 3);
  assert.match(rolls[1], /^Hild: Strength check, score 9$/);
});

test("the face that a called shot needs follows THAC0 and AC, and gives its chance", () => {
  for (let thac0 = 1; thac0 <= 20; thac0++) {
    for (const ac of [-5, 0, 6, 10]) {
      const odds = tussle.odds(adnd("called-shot", `Hild; thac0 ${thac0}`, `Orc; ac ${ac}`));
      // At −4. A natural 1 misses, and a natural 20 hits.
      const face = Math.min(20, Math.max(2, thac0 - ac + 4));
      assert.equal(odds.figures[0].text, `Called shot −4, THAC0 ${thac0}, needs ${face === 20 ? face : `${face}+`}`);
      near(odds.success, (21 - face) / 20);
    }
  }
});

test("a seat is given no figures, even with the odds", () => {
  const fight = tussle.fight({ system: "adnd", creatures: ["Hild; side party", "Orc; thac0 17; side foe"] });
  const command = { maneuver: "disarm", target: "Orc" };
  assert.match(fight.odds(command).figures[1].text, /THAC0 17/);
  for (const showOdds of [false, true]) {
    assert.deepEqual(fight.seat({ creatures: ["Hild"], showOdds }).odds(command).figures, []);
  }
});

test("a remedy changes only the gear that is in the way", () => {
  const cases = [
    ["trip", "weapon dagger", "with halberd", "weapon halberd"],
    ["disarm", "weapon none", "with long sword", "weapon long sword"],
    ["grab", "weapon dagger; shield small", "without small shield", "weapon dagger"],
    ["grab", "weapon long bow; shield small", "with long sword and without small shield", "weapon long sword"],
  ];
  for (const [maneuver, gear, change, after] of cases) {
    const target = "Orc; thac0 19; ac 6; items wand";
    const { success, ...remedy } = tussle.remedy(adnd(maneuver, `Hild; thac0 14; ${gear}; owes money`, target));
    const line = tussle.readCreature("adnd", `Hild; thac0 14; ${after}; owes money`).line;
    assert.deepEqual(remedy, { role: "actor", line, change });
    const odds = tussle.odds(adnd(maneuver, line, target));
    assert.ok(odds.allowed);
    near(success, odds.success);
  }
});

test("a remedy arms a target that has no weapon to trap", () => {
  const remedy = tussle.remedy(adnd("trap", "Hild; weapon sai", "Monk; weapon none"));
  assert.deepEqual([remedy.role, remedy.change], ["target", "against Monk with long sword"]);
});

test("there is no remedy for what is allowed, or barred by more than gear", () => {
  assert.equal(tussle.remedy(adnd("disarm", "Hild")), null);
  assert.equal(tussle.remedy(adnd("trip", "Hild; weapon dagger; conditions stunned")), null);
  assert.equal(tussle.remedy({ system: "niche-d20", maneuver: "trip", actor: "Brann", target: "Snake; legs 0" }), null);
  assert.throws(() => tussle.remedy(adnd("tickle", "Hild")), { code: "unknown-maneuver" });
});
