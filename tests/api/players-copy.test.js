import assert from "node:assert/strict";
import { test } from "node:test";
import { isPlayersCopy, playersCopy, shortenLog, writeLog } from "tussle";
import { system, tussle } from "./support/engine.js";
import { conditionsOf, creatureNamed, passTurn, perform, startFight } from "./support/fights.js";
import { playTwins } from "./support/twins.js";

/** Set TUSSLE_SEEDS for a longer search. */
const SEEDS = Number(process.env.TUSSLE_SEEDS ?? 5);

const copyOf = (fight) => playersCopy(tussle, fight.save());
const logOf = (fight) => writeLog(tussle.open(copyOf(fight)), "text");

for (const game of tussle.systems()) {
  test(`${game.id}: fights that differ only in hidden numbers have the same players' copy`, () => {
    let contests = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const twins = playTwins(game, seed, 60);
      const [one, other] = twins.map(copyOf);
      assert.notEqual(
        ...twins.map((fight) =>
          fight
            .view()
            .creatures.map(({ line }) => line)
            .join(),
        ),
      );
      assert.deepEqual(JSON.parse(one), JSON.parse(other), `seed ${seed}`);

      const [whole, shown] = [twins[0], tussle.open(one)].map((fight) => fight.view({ logSize: 100 }));
      assert.equal(shown.log.length, whole.log.length + 1);
      const party = ({ creatures }) => creatures.filter(({ hidden }) => !hidden).map(({ name, hp }) => [name, hp]);
      assert.deepEqual(party(shown), party(whole));
      contests += whole.log.filter(({ contested }) => contested).length;
    }
    assert.ok(contests >= 30, `only ${contests} contests were played`);
  });
}

test("the players read what happened and their own dice, and all the working of a step among themselves", () => {
  const fight = startFight(["Brann; bab 4; str 16; hp 30", "Ogre; bab 7; hp 59; legs 4; hidden", "Mira; hp 20"]);
  perform(fight, { maneuver: "trip", target: "Mira" }, [10, 3]);
  perform(fight, { maneuver: "trip", target: "Ogre", override: true }, [19, 2]);
  perform(fight, { maneuver: "damage", actor: "Ogre", options: { amount: 8 } });
  perform(fight, { maneuver: "damage", actor: "Brann", options: { amount: 6 } });

  const log = logOf(fight);
  assert.match(log, /^Fight log: the players' copy/);
  assert.match(log, /Brann trips Mira, who falls Prone \(17 against 3\)/);
  assert.match(log, /Brann, Trip 17: d20 shows 10, BAB \+4, Strength \+3/);
  assert.match(log, /Brann trips Ogre, who falls Prone\./);
  assert.match(log, /Brann, Trip \(dice only\) 19: d20 shows 19\n3\. /);
  assert.match(log, /Ogre takes \? damage, and is at \? of \? HP/);
  assert.match(log, /Brann takes 6 damage, and is at 24 of 30 HP/);

  const copy = tussle.open(copyOf(fight));
  assert.deepEqual(creatureNamed(copy, "Ogre").stats, { hidden: true, conditions: ["prone"] });
  assert.deepEqual(
    [fight, copy].map((each) => isPlayersCopy(each.view())),
    [false, true],
  );
  assert.deepEqual(JSON.parse(copyOf(copy)), JSON.parse(copy.save()));
});

test("a creature that was hidden later, renamed or removed leaves no number, nor does an undone or unfinished step", () => {
  const fight = startFight(["Brann (the Bold; bab 4", "Beggar :); bab 7001; hp 7002; initiative 7003", "Wolf"]);
  perform(fight, { maneuver: "trip", target: 2 }, [10, 10]);
  fight.add("Imp; hidden; hp 7004; true name 7005");
  fight.rollInitiative();
  perform(fight, { maneuver: "damage", actor: "Imp", options: { amount: 1 } });
  perform(fight, { maneuver: "trip", actor: 2, target: "Wolf", override: true }, [10, 10]);
  fight.edit(2, "Lich; hidden; bab 7006; physical 7007; hp 7008; weakness 7009");
  perform(fight, { maneuver: "set-timer", actor: "Lich", options: { condition: "blinded", rounds: 71 } });
  fight.remove("Imp");
  fight.edit("Lich", "Lich; hidden; bab 7010");
  fight.undo();
  fight.act(
    { maneuver: "trip", actor: "Lich", target: "Wolf", options: { bonus: 71 }, override: true },
    { dice: "ask" },
  );

  assert.match(fight.save(), /7001/);
  assert.doesNotMatch(copyOf(fight), /70\d\d|71/);
  assert.ok(!copyOf(fight).includes(JSON.parse(fight.save()).dice));
  assert.match(logOf(fight), /Beggar :\) trips Wolf, who falls Prone\./);

  fight.cancel();
  fight.edit("Lich", "Lich; bab 7006");
  assert.match(logOf(fight), /BAB \+7001/, "a creature that is revealed has no secrets");
});

test("ropes do not tell the bonus of the hidden creature that tied them, even once it has gone", () => {
  const fight = tussle.fight({ system, creatures: ["Troll; bab 7000; hidden", "Brann"], seed: 7 });
  const maintain = (followUp) => ({
    maneuver: "maintain",
    actor: "Troll",
    target: "Brann",
    options: { followUp },
    override: true,
  });
  perform(fight, { maneuver: "grapple", target: "Brann" }, [10, 10]);
  perform(fight, maintain("pin"), [10, 10]);
  assert.match(logOf(fight), /Troll pins Brann\.\n$/);
  assert.equal(tussle.open(shortenLog(copyOf(fight))).view().result.notes[0].text, "Troll pins Brann.");
  assert.deepEqual(conditionsOf(tussle.open(copyOf(fight)), "Brann"), conditionsOf(fight, "Brann"));

  perform(fight, maintain("tie-up"), [10, 10]);
  passTurn(fight);
  fight.remove("Troll");
  const slip = perform(fight, { maneuver: "slip-bonds", actor: "Brann", override: true }, [12]);
  assert.match(slip.summary, /against 70\d\d/);
  assert.doesNotMatch(copyOf(fight), /70\d\d/);
});

test("a copy keeps the table's library, what a player spent and what it holds", () => {
  const library = { maneuvers: ["Iron Root; degree 1; cost 1; stance"] };
  const creatures = [
    "Maud; class fighter 5; maneuvers Iron Root",
    "Ogre; class fighter 9; maneuvers Iron Root; hidden",
  ];
  const fight = tussle.fight({ system: "exertion", creatures, library, seed: 7 });
  for (const actor of ["Maud", "Ogre"]) perform(fight, { maneuver: "iron-root", actor, override: true });

  assert.deepEqual(tussle.open(copyOf(fight)).library(), fight.library());
  const log = logOf(fight);
  assert.match(log, /Maud spends 1 exertion on Iron Root, and has \d+ of \d+ left/);
  assert.match(log, /Ogre spends \? exertion on Iron Root, and has \? of \? left/);
  assert.match(log, /Maud: Stance/);
});

test("a copy lacks the maneuvers that only a hidden creature knows or uses", () => {
  const fights = {
    exertion: [
      ["Maud; class fighter 5", "Ogre; class fighter 9; maneuvers Crush; hidden"],
      "degree 1; cost 1; range 7001",
    ],
    cursebearer: [["Maud", "Ogre; hidden"], "prowess strength; defense reflex; effect daze; text 7001"],
  };
  for (const [system, [creatures, traits]] of Object.entries(fights)) {
    const fight = tussle.fight({ system, creatures, seed: 7 });
    fight.editLibrary({ put: { maneuvers: [`Crush; ${traits}`] } });
    fight.act({
      maneuver: "crush",
      actor: "Ogre",
      target: system === "cursebearer" ? "Maud" : undefined,
      override: true,
    });
    assert.match(fight.save(), /7001/);
    assert.doesNotMatch(copyOf(fight), /7001/);
    assert.match(logOf(fight), /Crush/);
  }
});
