import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "./support/engine.js";
import { hostileNames } from "./support/names.js";

const read = (system, text) => tussle.readCreatures(system, text);
const lines = (system, text) =>
  read(system, text).creatures.map(({ name, stats }) => tussle.readCreature(system, { name, stats }).line);

test("a list may have a heading, comments and names in bold", () => {
  for (const text of [
    "# Foes\n•\tWolf; str 13\n• Eel",
    "* **Wolf**; str 13\n* `Eel`",
    "<!-- not the troll -->\nWolf; str 13\n_Eel_",
    "```\nWolf; str 13\nEel\n```",
    "**Wolf**, Str 13\nEel",
  ]) {
    assert.deepEqual(lines("niche-d20", text), ["Wolf; str 13", "Eel"], text);
    assert.deepEqual(read("niche-d20", text).warnings, [], text);
  }
});

test("a stat line keeps the markup of its name, alone and among others", () => {
  const names = ["**Wolf**", "<b>Wolf</b>", "[Wolf](wolf.md)", "`Wolf`", "Wolf_of_Doom", "<script>a", "b</script>"];
  const namesIn = (text) => read("adnd", text).creatures.map(({ name }) => name);
  for (const name of names) assert.deepEqual(namesIn(`${name}; hp 3`), [name]);
  assert.deepEqual(namesIn(names.map((name) => `${name}; hp 3`).join("\n")), names);
});

test("the lines that Tussle writes can be pasted together, whatever their names", () => {
  const names = [...hostileNames, "```", "<!-- a", "b -->", "> Quote", "# Title", "<style>", "</style>", "Hit Dice 4"];
  for (const { id } of tussle.systems()) {
    for (const stats of [{}, { side: "foe" }]) {
      const creatures = names.map((name) => tussle.readCreature(id, { name, stats }));
      assert.deepEqual(read(id, creatures.map(({ line }) => line).join("\n")).creatures, creatures, id);
    }
  }
});

test("a 5e block is read from a quote, with a table of abilities", () => {
  const block = `___
> ## Giant Mire Hound
>*Large swarm of Tiny beasts, unaligned*
> ___
> - **Armor Class** 13 (+1 barding)
> - **Hit Points** :: 11 (2d8 + 2)
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|12 (+1)|15 (+2)|14 (+2)|3 (-4)|11 (+0)|6 (-2)|
> - **Saving Throws** Dex&nbsp;+4
> ### Actions
> ***Bite.*** *Melee Weapon Attack:* +4 to hit. *Hit:* 3 (1d6) damage.`;
  const hound =
    "Giant Mire Hound; ac 13; hp 11; size large; str 12; dex 15; con 14; int 3; wis 11; cha 6; dex save 4; attack bonus 4; damage 1d6";
  for (const text of [block, `\uFEFF${block.replaceAll(" ", "\u00A0").replaceAll("\n", "\r\n")}`]) {
    assert.deepEqual(lines("exertion", text), [hound]);
    assert.deepEqual(read("exertion", text).warnings, []);
  }
});

test("a page of Old-School Essentials names each table by its heading", () => {
  const page = `# Newt

- **Young:** **AC** 9 [10], **HD** 1.

## [Pond](/pond "Pond") Newt

Small and wet

---

| Armour Class | -2 [21] |
| --- | --- |
| Hit Dice | ½* (2hp) |
| Movement | 120’ (40’) / 60’ (20’) swimming |

- **Size:** 1’ long.

## King Newt

Rules the pond; seldom seen.

| Armour Class | 6 [13] or 4 [15] |
| Hit Dice | 5 to 7** (8hp per **HD**) |
| THAC0 | By **HD** (15 [+4] to 13 [+6]) |
`;
  assert.deepEqual(lines("adnd", page), [
    "Pond Newt; ac -2; hd 1/2; hp 2; mv 12",
    "King Newt; thac0 15; ac 6; hd 5; hp 40",
  ]);
  const { warnings } = read("adnd", page);
  assert.equal(warnings.length, 4);
  assert.match(warnings[0], /^Line 3: These figures/);
  assert.match(warnings[2], /^Line 23, King Newt: “Hit Dice 5 to 7 \(8hp per HD\)” gives more than one value/);
});

test("a label that starts with # is no heading", () => {
  const [ogre] = read("adnd", "Ogre\nARMOR CLASS: 5\n# APPEARING: 1-2\nHIT DICE: 4").creatures;
  assert.deepEqual([ogre.name, ogre.stats.ac, ogre.stats.hd], ["Ogre", 5, 4]);
});

test("the columns of a 3.5 block are read from HTML", () => {
  const rows = [
    ["", "Young", "Old"],
    ["", "Small Animal", "Large Animal"],
    ["Hit Dice:", "2d8 (9 hp)", "5d8+20 (42 hp)"],
    ["Armor Class:", "13, touch 12, flat-footed 12", "15, touch 10, flat-footed 14"],
    ["Base Attack/Grapple:", "+1/&ndash;2", "+3/+13"],
  ].map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`);
  const page = `<h2>Boar</h2>\n<table>${rows.join("")}`;
  for (const text of [page, page.replaceAll("><t", ">\n  <t").replaceAll("></tr", ">\n</tr")]) {
    assert.deepEqual(lines("niche-d20", text), [
      "Boar, Young; bab 1; size small; hp 9; ac 3; hd 2",
      "Boar, Old; bab 3; size large; hp 42; ac 5; hd 5",
    ]);
  }
});

test("JSON may stand in a fence, with comments and a last comma", () => {
  for (const json of ['{"name": "Imp", /* small */ "hp": 9,}', '[\n\u00A0"Imp; hp 9", // small\n]']) {
    assert.deepEqual(lines("exertion", `\`\`\`json\n// Saved\n${json}\n\`\`\`\n`), ["Imp; hp 9"]);
  }
});

test("YAML in a fence keeps its indents, in a quote too", () => {
  const bite = "Melee Weapon Attack. +4 to hit. Hit: 4 (1d4 + 2) piercing damage.";
  const fence = `\`\`\`statblock\nname: Newt\nac: 12\nhp: 9\nactions:\n  - name: Bite\n    desc: "${bite}"\n  - name: Hiss\n    desc: Ow\n\`\`\``;
  for (const text of [fence, fence.replace(/^/gm, "> ")]) {
    assert.deepEqual(lines("exertion", text), ["Newt; ac 12; hp 9; attack bonus 4; damage 1d4+2"]);
  }
});

test("a footnote is no creature", () => {
  const page = "## Newt\n\nArmor Class: 7\nHit Dice: 1\n\n\\*In reeds, newts hide on a 1 to 4.";
  assert.deepEqual(lines("adnd", page), ["Newt; ac 7; hd 1"]);
});

test("a converted block takes its attacks that have dice, and tells of the others", () => {
  const block = (attack) => `Roper\nHit Dice: 2d8 (9 hp)\nArmor Class: 12, flat-footed 12\nAttack: ${attack}`;
  const [roper] = read("niche-d20", block("Strand +1 ranged touch (drag) or bite +0 melee (2d6)")).creatures;
  assert.deepEqual(
    roper.stats.items.map(({ name }) => name),
    ["bite"],
  );
  assert.match(
    read("niche-d20", block("Touch +3 melee (rust)")).warnings.join(),
    /Touch \+3 melee \(rust\)” has no dice/,
  );
});

test("a Foundry weapon adds its further dice, may do flat damage, and may lack proficiency", () => {
  const attackOf = (weapon, parts = []) => {
    const activities = { a: { attack: { type: { value: "melee" } }, damage: { parts } } };
    const system = {
      abilities: { str: { value: 16 } },
      attributes: { hp: { max: 9 }, ac: { flat: 12 } },
      details: { cr: 1 },
    };
    const items = [{ name: "Bite", type: "weapon", system: { activities, ...weapon } }];
    const [{ stats }] = read("exertion", JSON.stringify({ name: "Newt", type: "npc", system, items })).creatures;
    return [stats["attack bonus"], stats.damage];
  };
  const damage = { base: { number: 2, denomination: 8 } };
  assert.deepEqual(attackOf({ damage }, [{ number: 1, denomination: 6 }]), [5, "2d8+1d6+3"]);
  assert.deepEqual(attackOf({ damage, proficient: 0 }), [3, "2d8+3"]);
  assert.deepEqual(attackOf({ damage: { base: { custom: { formula: "1" } } } }), [5, "1"]);
});

test("a Pathfinder block goes on across the headings of its sections", () => {
  const block = [
    "Mire Brute CR 3\nCE Large humanoid (giant)\nInit +1",
    "Defense\nAC 16, touch 10, flat-footed 15\nhp 34 (4d8+16)",
    "Offense\nSpeed 30 ft.",
    "Statistics\nBase Atk +3; CMB +9",
  ].join("\n##### ");
  assert.deepEqual(lines("niche-d20", block), [
    "Mire Brute; bab 3; size large; hp 34; ac 6; speed 30; hd 4; initiative 1",
  ]);
});
