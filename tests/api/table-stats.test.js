// `side`, `hidden` and `open`: docs/stat-lines.md and docs/import.md say how they are read and kept.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRejects, tussle } from "./support/engine.js";

const games = tussle.systems().map(({ id }) => id);
const flags = ({ stats: { side, hidden, open } }) =>
  [hidden && "hidden", open && "open", side].filter(Boolean).join(" ");
const brief = (creature) => `${creature.name}: ${flags(creature)}`.trim();

/** Each case is a text, then each creature with its flags. Its other stats are those of the `plain` text. */
function assertRead(system, cases, { plain, warns = false } = {}) {
  const figures = ({ stats: { side, hidden, open, ...stats } }) => stats;
  for (const [text, ...expected] of cases) {
    const { creatures, warnings } = tussle.readCreatures(system, text);
    assert.deepEqual(creatures.map(brief), expected, text);
    if (warns !== "either") assert.equal(warnings.length > 0, warns, `${text}\n${warnings}`);
    if (plain) assert.deepEqual(figures(creatures[0]), figures(tussle.readCreatures(system, plain).creatures[0]), text);
  }
}

test("`open` is a stat of every game, and a note that would read as it comes back as a note", () => {
  for (const game of games) {
    for (const given of ["Orc; open", "Orc; OPEN: yes", { name: "Orc", stats: { open: true } }])
      assert.equal(tussle.readCreature(game, given).line, "Orc; open");
    const notes = ["open", "Open: yes", "open no", "open door"];
    const creatures = [{ name: "Chest", notes }, "Orc; open", "\\open", "Smith\\; hidden"].map((given) =>
      tussle.readCreature(game, given),
    );
    assert.equal(creatures[0].line, "Chest; \\open; \\Open: yes; \\open no; open door");
    for (const text of [creatures.map(({ line }) => line).join("\n"), tussle.writeCreatures(game, creatures)])
      assert.deepEqual(tussle.readCreatures(game, text).creatures, creatures, text);
  }
});

test("a value that does not fit `open` is a note, with a warning", () => {
  for (const game of games) {
    for (const [text, note] of [
      ["Orc; open door", "open door"],
      ["Orc; open 3", "open 3"],
      ['{"name": "Orc", "stats": {"open": "door"}}', "open door"],
      ['{"name": "Orc", "open": ""}', "open"],
      ["Name,HP,Open\nOrc,5,by a key", "Open by a key"],
      ["Name,HP,Open\nOrc,5,1\nOgre,9,3", "Open 1"],
    ]) {
      const { creatures, warnings } = tussle.readCreatures(game, text);
      assert.deepEqual([flags(creatures[0]), creatures[0].notes], ["", [note]], text);
      assert.match(warnings.join(), /is kept as (a note|notes)/, text);
    }
    assertRejects(() => tussle.readCreature(game, "Orc; hidden door"), { field: "hidden" });
  }
});

test("an edit, and a text read over a creature, change them only if they state them", () => {
  const troll = "Troll; hp 9; hidden; open; side foe";
  for (const system of games) {
    for (const [edit, expected] of [
      ["Troll; hp 30", "hidden open foe"],
      ["Troll; hidden no", "open foe"],
      ["Troll; open no; side party", "hidden party"],
      ["Troll; side none", "hidden open"],
      [{ name: "Troll", stats: { hp: 30 } }, "hidden open foe"],
      [{ name: "Troll", stats: { hidden: false, side: "none" } }, "open"],
    ]) {
      const fight = tussle.fight({ system, creatures: [troll] });
      fight.edit("Troll", edit);
      assert.equal(flags(tussle.open(fight.save()).view().creatures[0]), expected);
      const text = typeof edit === "string" ? edit : JSON.stringify(edit);
      assert.equal(flags(tussle.readCreatures(system, text, { over: troll }).creatures[0]), expected);
    }
    const sticking = tussle.system(system).stats.filter(({ sticks }) => sticks);
    assert.deepEqual(
      sticking.map(({ key }) => key),
      ["side", "hidden", "open"],
    );
  }
});

test("they are read in and beside a run-in block", () => {
  const cases = [
    "Ogre: AC 5; HD 4+1; hp 77; hidden; side foe",
    "Ogre: AC 5; hidden; HD 4+1; Side: Foe; hp 77.",
    "Ogre: AC 5, HD 4+1, hp 77, hidden, side foe",
    "Ogre: AC 5 HD 4+1 hp 77 hidden side foe",
    "Ogre: AC 5; HD 4+1; hp 77. Hidden. Side foe.",
    "Ogre: hidden, side foe, AC 5, HD 4+1, hp 77",
    "Ogre (hidden, side foe): AC 5; HD 4+1; hp 77",
    "Ogre, hidden: AC 5; HD 4+1; hp 77; side foe",
    "Ogre (AC 5, HD 4+1, hp 77); hidden; side foe",
    "Ogre (hidden; AC 5; HD 4+1; hp 77; side foe)",
    "Ogre: AC 5; HD 4+1; hp 77\nhidden; side foe",
    "Ogre: AC 5; HD 4+1; hp 77\n\n- hidden\n- side foe",
    "hidden; side foe\nOgre: AC 5; HD 4+1; hp 77",
    "Ogre; hidden; side foe\nAC 5; HD 4+1; hp 77",
    "**Ogre**: AC 5; HD 4+1; hp 77; *hidden*; side foe",
    "## Ogre (hidden)\n\nAC 5; HD 4+1; hp 77; side foe",
    "Ogre\nHidden: yes\nARMOR CLASS: 5\nSide: foe\nHIT DICE: 4+1\nHIT POINTS: 77",
    "Ogre\nARMOR CLASS: 5\nHIT DICE: 4+1\nHIT POINTS: 77\nALIGNMENT: Chaotic evil\nhidden\nside foe",
    "## Ogre\n| Armour Class | 5 |\n| Hit Dice | 4+1 (77hp) |\n| Hidden | yes |\n| Side | foe |",
  ];
  const plain = "Ogre; ac 5; hd 4+1; hp 77";
  assertRead(
    "adnd",
    cases.map((text) => [text, "Ogre: hidden foe"]),
    { plain },
  );
  const sentence = "In the cave waits an ogre (AC 5, HD 4+1, hp 77, hidden, side foe) and his cat.";
  assertRead("adnd", [[sentence, "Ogre: hidden foe"]], { plain, warns: true });
  const opened = [
    "Ogre: AC 5; HD 4+1; hp 77; open",
    "Ogre: AC 5; open; HD 4+1; hp 77",
    "Ogre (AC 5, HD 4+1, hp 77, open)",
    "Ogre (AC 5, HD 4+1, hp 77); open",
    "Ogre: AC 5; HD 4+1; hp 77\nopen",
    "Ogre; open\nAC 5\nHD 4+1\nhp 77",
    "Ogre\nAC: 5\nHD: 4+1\nhp: 77\nOpen: yes",
  ];
  assertRead(
    "adnd",
    opened.map((text) => [text, "Ogre: open"]),
    { plain },
  );
});

test("a block may break at any space", () => {
  const text = "Ogre: AC 5; HD 4+1; Dmg 1d10 or by weapon; hidden; side foe; hp 77";
  const broken = [...text.matchAll(/ /g)].map(({ index }) => `${text.slice(0, index)}\n${text.slice(index + 1)}`);
  const plain = "Ogre; ac 5; hd 4+1; hp 77; weapon weapon (1d10)";
  assertRead(
    "adnd",
    broken.map((each) => [each, "Ogre: hidden foe"]),
    { plain, warns: "either" },
  );
});

test("each goes to its own creatures", () => {
  assertRead("adnd", [
    ["Ogres (2): AC 5; HD 4; hidden\nElf: AC 5; HD 1", "Ogre 1: hidden", "Ogre 2: hidden", "Elf:"],
    ["Orc: AC 6; HD 1; hidden; Elf: AC 5; HD 1; open", "Orc: hidden", "Elf: open"],
    ["Orc: AC 6; HD 1\nhidden\n\nElf: AC 5; HD 1", "Orc: hidden", "Elf:"],
    ["Orc: AC 6; HD 1\n\nhidden\nElf: AC 5; HD 1", "Orc:", "Elf: hidden"],
    ["Orc: AC 6; HD 1\n\nTroll; hidden\n\nElf: AC 5; HD 1", "Orc:", "Troll: hidden", "Elf:"],
    ["Bear\nBlack Cave\nARMOR CLASS: 7 6\nHIT DICE: 3 6\nHidden: no yes", "Bear, Black:", "Bear, Cave: hidden"],
  ]);
});

test("they are read in and beside a 5e block or record", () => {
  const block = [
    "Brute",
    "Large giant, evil",
    "Armor Class 11",
    "Hit Points 59 (7d10 + 21)",
    "STR 19 DEX 8",
    "Challenge 2",
  ];
  const plain = block.join("\n");
  const record = { name: "Brute", size: "Large", armor_class: 11, hit_points: 59, strength: 19, dexterity: 8, cr: 2 };
  const texts = [
    ...block.map((_, at) => block.toSpliced(at + 1, 0, "hidden; side foe").join("\n")),
    ...block.map((line, at) => block.with(at, `${line}; hidden; side foe`).join("\n")),
  ];
  assertRead(
    "exertion",
    texts.map((text) => [text, "Brute: hidden foe"]),
    { plain },
  );
  assertRead(
    "exertion",
    [
      [`${plain}\nActions\nClub. It hits one target for 13 damage.\nhidden`, "Brute: hidden"],
      [`${plain}\nActions\nJaws. The mouth cannot be shut; open.`, "Brute:"],
      [JSON.stringify({ ...record, open: "door", hidden: "maybe" }), "Brute:"],
    ],
    { plain, warns: true },
  );
  assertRead("exertion", [[JSON.stringify({ ...record, hidden: true, Side: "foe" }), "Brute: hidden foe"]], { plain });
});

test("in every game they are read below a stat line, in a cell and in a record", () => {
  for (const game of games) {
    const texts = [
      "Ogre; hp 77\nhidden; side foe",
      "Ogre\nHidden\nSide: foe",
      "Name,HP,Hidden,Side\nOgre,77,x,foe",
      "Name\tHP\tNotes\nOgre\t77\thidden; big; side foe",
      "Name\tHP\tStatus\nOgre; side foe\t77\thidden",
      '{"name": "Ogre", "hidden": true, "side": "foe"}',
      '{"name": "Ogre", "stats": {"side": "foe"}, "hidden": true}',
    ];
    assertRead(
      game,
      texts.map((text) => [text, "Ogre: hidden foe"]),
      { warns: "either" },
    );
    assertRead(game, [["Name,HP,Open\nOgre,77,yes\nOrc,5,", "Ogre: open", "Orc:"]]);
    assertRead(game, [["Name,HP,Notes,Terrain\nOgre,77,open,open", "Ogre:"]], { warns: true });
  }
});

test("prose never opens a creature", () => {
  assertRead("adnd", [["Chest (open): AC 5; HD 4", "Chest (open):"]], { warns: true });
  const texts = [
    "Ogre: AC 5; HD 4; open doors 3 in 6",
    "Ogre: AC 5; HD 4; open\ndoors 3 in 6",
    "Ogre: AC 5; HD 4; Open\nDoors 3 in 6",
    "Ogre: AC 5; HD 4; \\open",
    "Ogre: AC 2 (shut), 7 (open); HD 4",
    "Ogre: AC 5; HD 4; SA jaws; open, they bite",
    "The door is not locked; open. Ogre: AC 5; HD 4. The gate stands\nopen.",
    "Ogre\nCLIMATE/TERRAIN: Open\nARMOR CLASS: 5\nHIT DICE: 4",
    "Ogre\nCLIMATE/TERRAIN:\nopen\nARMOR CLASS: 5\nHIT DICE: 4",
    "Ogre\nCLIMATE/TERRAIN: Plains, open\nARMOR CLASS: 5\nHIT DICE: 4",
    "Ogre\nARMOR CLASS: 5\nHIT DICE: 4\nOpen:",
    "## Ogre\n| Armour Class | 5 |\n| Hit Dice | 4 |\n| Open | |",
    "Ogre: AC 5; HD 4\n\n## Open\n\nThe plain goes on for many a weary mile.",
  ];
  assertRead(
    "adnd",
    texts.map((text) => [text, "Ogre:"]),
    { warns: "either" },
  );
});

test("a “hidden” that does not hide is warned of", () => {
  for (const text of [
    "Ogre: AC 5; HD 4; hidden in the reeds",
    "Ogre: AC 5; HD 4; SD hidden",
    "Hidden Ogre: AC 5; HD 4",
    "An ogre (AC 5, HD 4) lies hidden here.",
    "Ogre\nARMOR CLASS: 5\nHIT DICE: 4\nHidden: maybe",
    "Ogre (hidden); hp 20",
    "Name,HP,Notes\nOgre,20,hidden in the reeds",
  ]) {
    const { creatures, warnings } = tussle.readCreatures("adnd", text);
    assert.deepEqual(creatures.map(flags), [""], text);
    assert.match(warnings.join(), /hidden/i, text);
  }
});
