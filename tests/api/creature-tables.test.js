import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { assertRejects, tussle } from "./support/engine.js";
import { hostileNames } from "./support/names.js";
import { randomness } from "./support/twins.js";

const read = (text, system = "adnd", setting = undefined) => tussle.readCreatures(system, text, setting);
const lines = (...given) => read(...given).creatures.map(({ line }) => line);
const remarks = ({ remarks: all }, kind) => all.filter((remark) => remark.kind === kind);

const CLEAN = "Name,AC,HD,Size\nOgre,5,4+1,L\nZoë,-2,1-1,M\n";
const EXPECTED = ["Ogre; ac 5; hd 4+1; size large", "Zoë; ac -2; hd 1-1; size medium"];

test("a table gives the same creatures however it was typed, copied or saved", () => {
  const variants = [
    ...[",", ";", "\t", "|", ", ", "; "].map((separator) => CLEAN.replaceAll(",", separator)),
    `\uFEFFsep=;\r\n${CLEAN.replaceAll(",", ";").replaceAll("\n", "\r\n")}`,
    `sep=:\n${CLEAN.replaceAll(",", ":")}`,
    "Foes, level 2;;;\r;;;\rSIZE;Hit Dice;Monster;Armor\u00a0Class\rL;4 + 1;Ogre;5.0\r;;;\rM;1–1;Zoë;−2\r;;Total;3",
    '"Name"\t"AC"\t"HD"\t"Size"\n"Ogre\n"\t5\t4+1\tL\nZoë\t-2\t\'1-1\tM',
    `\`\`\`csv\n${CLEAN}\`\`\``,
    CLEAN.replace(",5,", ",5.00E+00,"),
    ",AC,HD,Size\nOgre,5,4+1,L\nZoë,-2,1-1,M",
    "Name,Ogre,Zoë\nAC,5,-2\nHD,4+1,1-1\nSize,L,M",
    "Cave\nName,AC,HD,Size\nOgre,5,4+1,L\n,,,\nTower,,,\nSize,HD,AC,Name\nM,1-1,-2,Zoë",
    "| **Name** | **AC** | HD | Size |\n|:--|--:|:-:|---|\n| [Ogre](ogre.md) | 5 | `4+1` | L |\n\n| *Zoë* | -2 | 1-1 | M |",
    "# Cave\n\nThey wait; it is dark.\n\nName | AC | HD | Size\n---|---|---|---\nOgre | 5 | 4+1 | L\n\nLater:\n\n|d6|Loot|\n|-|-|\n|1|Rope|\n\n|Size|Creature|AC|HD|\n|-|-|-|-|\n|M|Zoë|-2|1-1|\n\nThe end.",
    "| Name | AC | HD | Size |\n|---|---|---|---|\n| Ogre | 5 | 4+1 | L |\n\nZoë; ac -2; hd 1-1; size M",
    Buffer.from(`\uFEFF${CLEAN}`),
    Buffer.from(CLEAN.replaceAll("-", "\x96"), "latin1"),
    Buffer.from(`\uFEFF${CLEAN}`, "utf16le"),
    new Uint8Array(Buffer.from(CLEAN, "utf16le").swap16()).buffer,
  ];
  for (const text of variants) assert.deepEqual(lines(text), EXPECTED, String(text));
});

test("a cell may hold its table's separator", () => {
  const cases = [
    ['name,hp\n"Bat, ""Giant""\nof Doom",3', 'Bat, "Giant" of Doom'],
    ['hp, name\n3, "Bat, Giant"', "Bat, Giant"],
    ["name,hp\n“Bat, Giant”,3", "Bat, Giant"],
    ['name\thp\n"Red" Bat\t3', '"Red" Bat'],
    ["|name|hp|\n|-|-|\n|Bat \\| Rat|3|", "Bat | Rat"],
  ];
  for (const [text, name] of cases) assert.deepEqual(lines(text), [`${name}; hp 3`], text);
});

test("stat lines and printed blocks are never taken for a table", () => {
  const names = (text, system) => read(text, system).creatures.map(({ name }) => name);
  const cases = [
    ["Creature; hidden\nMonster; hidden", "adnd", ["Creature", "Monster"]],
    ["Name; size large\nOrc;size small", "adnd", ["Name", "Orc"]],
    ["Monster;size large\nOrc;size small", "adnd", ["Monster", "Orc"]],
    ["Orc; items rope, name, shield\nElf; items a, b, c", "adnd", ["Orc", "Elf"]],
    ["Monster\nARMOR CLASS:\t5\nMOVEMENT:\t9, Sw 6\nHIT DICE:\t4", "adnd", ["Monster"]],
    ["Monster (AC 5, HD 2, SZ L)\nOrc (AC 6, HD 1, SZ M)", "adnd", ["Monster", "Orc"]],
    ["# Eel\n\n| Armour Class | 7 [12] |\n| --- | --- |\n| Hit Dice | 2 (9hp) |\n| THAC0 | 18 [+1] |", "adnd", ["Eel"]],
    [
      "## Eel\n*Small beast, unaligned*\n\n**Armor Class** 12\n**Hit Points** 7 (2d6)\n\n|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|8 (-1)|14 (+2)|10 (+0)|2 (-4)|8 (-1)|3 (-4)|\n\n|Name|To hit|Damage|\n|-|-|-|\n|Bite|+4|1d6|",
      "exertion",
      ["Eel"],
    ],
  ];
  for (const [text, system, expected] of cases) assert.deepEqual(names(text, system), expected, text);
});

test("what is skipped is told with its row, across tables, and a fault is an error unless it may be skipped", () => {
  const text = "Foes\n|name|hp|\n|-|-|\n|Orc|4|\n|Total|4|\n\n|name|hp|\n|-|-|\n|Elf|many|\n|Rat|1|";
  const reading = read(text, "adnd", { skipBad: true });
  assert.deepEqual(
    reading.creatures.map(({ name }) => name),
    ["Orc", "Elf", "Rat"],
  );
  assert.deepEqual(reading.creatures[1].notes, ["hp many"]);
  const skipped = remarks(reading, "skipped");
  assert.deepEqual(
    skipped.map(({ line }) => line),
    [1, 5, 9],
  );
  for (const [place, pattern] of [/“Foes”/, /sums up/, /“many”/].entries()) assert.match(skipped[place].text, pattern);
  assert.throws(() => read(text), { code: "bad-value", message: /9.*“many”/ });
  assert.deepEqual(lines(text, "adnd", { skipBad: true, most: 1 }), ["Orc; hp 4"]);

  assertRejects(() => read("Orc\t6\t4\nElf\t5\t4"), { field: "text", code: "no-header" });
  assertRejects(() => read("AC,HD\n5,4+1"), { field: "text", message: /column “name”/ });
  assertRejects(() => read('name,hp\n"Orc,4\nElf,3'), { field: "text", code: "bad-csv" });
  assertRejects(() => read(new Uint8Array(5_000_001).fill(65)), { field: "text", code: "too-large" });
  assertRejects(() => read("|name|hp|\n|-|-|\n".repeat(501)), { field: "text", code: "too-large" });
  assertRejects(() => read(`name,hp\n${",\n".repeat(250_000)}`), { field: "text", message: /500,000 cells/ });
  assertRejects(() => read(CLEAN, "chess"), { field: "system", code: "unknown-system" });
  assertRejects(() => tussle.writeCreatures("adnd", "Orc"), { field: "creatures", code: "bad-value" });
});

test("in an export a formula or a date stays text, and a number stays a number", () => {
  const written = tussle.writeCreatures("adnd", [
    "=1+1; ac -2; hd 1/2; hidden",
    "Box \\x5; items rope, key; smells; hums",
  ]);
  assert.deepEqual(Papa.parse(written.trim()).data, [
    ["name", "ac", "hd", "items", "hidden", "notes"],
    ["'=1+1", "-2", "'1/2", "", "yes", ""],
    ["Box \\x5", "", "", "rope, key", "", "smells; hums"],
  ]);
});

const AWKWARD = [
  ...hostileNames,
  ...["Total", "name", "Monster", "str 16", "Box x5", "Orcs (2)", "-2", "'-2", "1/2", "—", "```", "狼", "sep=;"],
  ...['Bat, "Giant"', "“Red", "Fang”", "a, “b”", "two\nlines", "a; b", "a | b", "x: 3", "[]", '{"a": 1}'],
];

const TEXTS = ["fighter 5 / mage 4", "18/76", "1-1", "1/2", "3/2", "4+1"];

/** Any value of the field's kind, which the game may yet refuse. */
function anyValue(field, random) {
  const { pick, below } = random;
  const some = (make) => Array.from({ length: below(3) }, make);
  const number = () => Math.max(field.min ?? -9, Math.min(field.max ?? 20, below(24) - 4));
  const entry = () => {
    const traits = field.fields.slice(1).filter((_, __, all) => below(all.length) < 2);
    return { name: pick(AWKWARD), ...Object.fromEntries(traits.map((trait) => [trait.key, anyValue(trait, random)])) };
  };
  const makers = {
    number,
    flag: () => pick([true, false]),
    text: () => pick(field.suggestions?.map(({ id }) => id) ?? TEXTS),
    dice: () => pick(["1d8", "2d6-1"]),
    choice: () => pick(field.options).id,
    choices: () => some(() => pick(field.options).id),
    numbers: () => some(number),
    entries: () => some(entry),
  };
  return makers[field.kind]();
}

test("any roster of any game reads back from its CSV as it was", () => {
  for (const { id, stats: fields } of tussle.systems()) {
    const random = randomness(10);
    const roster = AWKWARD.map((name, place) => {
      let creature = tussle.readCreature(id, { name, notes: AWKWARD.slice(place, place + (place % 3)) });
      for (const field of fields.filter(() => random.below(2))) {
        const stats = { ...creature.stats, [field.key]: anyValue(field, random) };
        try {
          creature = tussle.readCreature(id, { ...creature, stats });
        } catch (error) {
          assert.match(error.code, /bad-value|out-of-range|missing-field/);
        }
      }
      return creature;
    });
    const unset = fields.map(({ key }) => key).filter((key) => !roster.some(({ stats }) => key in stats));
    assert.deepEqual(unset, [], id);
    const written = tussle.writeCreatures(id, roster);
    assert.deepEqual(read(Buffer.from(written), id).creatures, roster);
    for (const cell of Papa.parse(written).data.flat()) assert.doesNotMatch(cell, /^(?!-\d+$)[=+\-@\t\r]/);
  }
});

test("a sheet saved with decimal commas gives whole numbers", () => {
  const { creatures } = tussle.readCreatures("niche-d20", "Name;Str;HP\nBrann;14,0;1,000\nMira;9,00;12");
  assert.deepEqual(
    creatures.map(({ stats }) => [stats.str, stats.hp]),
    [
      [14, 1000],
      [9, 12],
    ],
  );
  assert.throws(() => tussle.readCreatures("niche-d20", "Name;Str\nBrann;14,5"), /“14,5” is not a whole number/);
});

test("`most` is checked for a table as it is for a line", () => {
  for (const text of ["Ogre; ac 5", CLEAN]) {
    for (const most of [0, -1, 1.5, true]) assertRejects(() => read(text, "adnd", { most }), { field: "most" });
  }
  assert.deepEqual(lines(CLEAN, "adnd", { most: null }), EXPECTED);
});

test("a name that starts with a stat's label is pasted back whole", () => {
  for (const name of ["Ac0•", "Dexterity:high (column 1)"]) {
    const { line } = tussle.readCreature("adnd", { name, stats: { ac: 5, hp: 10, thac0: 17 } });
    assert.equal(read(line).creatures[0].name, name);
  }
  assert.equal(read("Orc; hd 1\nArmor: Animated; ac 2").creatures[1].name, "Armor: Animated");
});

test("a heading of several words is read as its stat, unless its brackets say that it is something else", () => {
  const cells =
    "Name,Hit Points (current),Hit Points (max),Str (mod),Dexterity Score,Challenge Rating,Initiative Bonus";
  const { creatures, warnings } = read(`${cells}\nOgre,10,59,4,8,2,-1`, "exertion");
  assert.deepEqual(creatures[0].stats, { challenge: "2", hp: 59, dex: 8, initiative: -1 });
  assert.match(warnings.join(), /“Hit Points \(current\)” is kept as notes.*“Str \(mod\)” is kept as notes/);
  assert.match(read("Name,AC\nHal,13", "niche-d20").warnings[0], /Take 10 from a printed AC/);
});
