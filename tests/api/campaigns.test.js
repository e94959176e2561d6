import assert from "node:assert/strict";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { campaignForPlayers, encounterLines, readCampaign, writeCampaign, writeHouseRules } from "tussle";
import { changedCampaign, goldenCampaign } from "./support/campaigns.js";
import { assertRejects, tussle } from "./support/engine.js";
import { hostileNames } from "./support/names.js";

const SALT_ROAD = goldenCampaign("niche-d20");
const read = (file) => readCampaign(tussle, file).campaign;
const changed = (change) => changedCampaign("niche-d20", change);

function firstFight(campaign) {
  const { system, rulings, library, encounters } = campaign;
  return tussle.fight({ system, rulings, library, creatures: encounterLines(campaign, encounters[0]) });
}

test("every game's golden campaign opens, is written back the same, and starts its encounter", () => {
  const expected = {
    "niche-d20": [["Brann", "Wolf 1", "Wolf 2"], { degreeStep: 4, escapeTie: "escaper" }],
    adnd: [[...[1, 2, 3, 4, 5].map((n) => `Goblin ${n}`), "Aldric"], { holdDamageInLock: false, lockEscape: "free" }],
    cursebearer: [["Sable", "Bandit 1", "Bandit 2", "Bandit 3"], { shoveSizeTolerance: 1 }],
    exertion: [["Maud", "Ogre"], { shortRest: "upToHalf" }],
  };
  const fights = {};
  for (const { id } of tussle.systems()) {
    const { campaign, warnings } = readCampaign(tussle, goldenCampaign(id));
    assert.deepEqual(warnings, []);
    assert.deepEqual(read(writeCampaign(campaign)), campaign);
    fights[id] = firstFight(campaign);
    const { creatures, rulings } = fights[id].view();
    assert.deepEqual([creatures.map(({ name }) => name), rulings], expected[id]);
  }
  assert.equal(fights.cursebearer.describe("sand-in-the-eyes").label, "Sand in the eyes");
  const [maud] = fights.exertion.view().creatures;
  assert.deepEqual([maud.derived.maxExertion, maud.cautions ?? []], [9, []]);
});

test("a file reads the same however it was saved or typed", () => {
  const files = [
    `\uFEFF${SALT_ROAD}`,
    SALT_ROAD.replaceAll("\n", "\r\n").replace("\\n", "\\r\\n"),
    SALT_ROAD.replace(/^ +/gm, "\u00A0\u00A0"),
    SALT_ROAD.replace(/(["\d\]}])(\n *[\]}])/g, "$1,$2"),
    `\`\`\`json\n// Our "own\n${SALT_ROAD}\`\`\``,
    SALT_ROAD.replace(/"([^"]*)"/g, "“$1”"),
    SALT_ROAD.replace(/"([^"]*)"/g, "„$1“")
      .replace("The Salt", "The\u00A0Salt")
      .replace("niche-d20", "niche\u2011d20"),
    SALT_ROAD.replace(/"([^"]*)"/g, '"$1”').replace(": 4", ": 4.0"),
    `== Our campaign ==\n{{Notice}}\n<pre>\n${SALT_ROAD}</pre>\n[[Category:Rules]]`,
    `<syntaxhighlight lang="json">${SALT_ROAD}</syntaxhighlight>`,
    Buffer.from(`\uFEFF${SALT_ROAD}`),
    Buffer.from(`\uFEFF${SALT_ROAD}`, "utf16le"),
    Buffer.from(SALT_ROAD, "utf16le").swap16(),
    changed((file) => {
      Object.assign(file, { version: "1", library: null, name: " The Salt Road " });
      file.rulings.degreeStep = "4";
      file.creatures[0] = "Brann ; BAB: +4; STR=16; hp 38; side party";
      file.encounters[0].creatures = ["brann", "WOLF ×2"];
      file.encounters[1].creatures = [{ name: "Brann" }, { name: "Wight", count: "1" }];
    }),
  ];
  for (const file of files) assert.deepEqual(read(file), read(SALT_ROAD));
  const notes = "Keep https://a.example [this, ] and\u00A0{that, } – “so”, “and so”";
  const noted = changed((file) => Object.assign(file, { notes }));
  assert.equal(read(noted).notes, notes);
  assert.equal(read(noted.replace(/"([^"]*)"/g, "“$1”")).notes, notes);
});

test("what is not understood is warned of, and kept", () => {
  const text = changed((file) => {
    file.calendar = { year: 812 };
    file.creatures[1] += "; senses scent";
  });
  const { campaign, warnings } = readCampaign(tussle, text);
  assert.match(warnings.join("\n"), /“calendar” is not understood.*\nWolf: “senses scent”/);
  const written = JSON.parse(writeCampaign(campaign));
  assert.deepEqual(written.calendar, { year: 812 });
  assert.match(written.creatures[1], /senses scent/);
});

test("any name can be a creature of an encounter", () => {
  const names = [...hostileNames, "Smith; the Elder", "Box x2", "狼", "!!!"];
  for (const name of names) {
    const { line } = tussle.readCreature("niche-d20", { name, stats: { bab: 3 } });
    const text = changed((file) => {
      file.creatures = [line];
      file.encounters = [{ name, creatures: [{ name, count: 2 }] }];
    });
    const { creatures } = firstFight(read(text)).view();
    assert.deepEqual(
      creatures.map((creature) => [creature.name, creature.stats.bab]),
      [1, 2].map((number) => [`${name} ${number}`, 3]),
    );
  }
});

test("a bad file is refused, with the place and the cause", () => {
  const setting = (members) => changed((file) => Object.assign(file, members));
  const inEncounter = (...creatures) => setting({ encounters: [{ name: "Ford", creatures }] });
  const cases = [
    ["", "campaign", /empty/],
    [7, "campaign", /neither text nor bytes/],
    ["<!doctype html><title>Log in</title>", "campaign", /a web page/],
    [SALT_ROAD.replace('Road",', 'Road"'), "campaign", /line 5/],
    [SALT_ROAD.replace(": 4", ": four"), "campaign", /line 7/],
    [SALT_ROAD.replace('"The Salt Road"', "“The 9” Road”"), "campaign", /line 4/],
    ["[]", "campaign", /"format": "tussle-campaign"/],
    [setting({ version: 3 }), "campaign", /newer Tussle/],
    [setting({ version: undefined }), "version", /must be 1/],
    [setting({ notes: "é".repeat(2_500_001) }), "campaign", /5 MB/],
    [SALT_ROAD.replace("{", `{"deep": ${"[".repeat(5000)}${"]".repeat(5000)},`), "deep", /64 levels/],
    [setting({ system: undefined }), "system", /missing/],
    [setting({ system: "chess" }), "system", /“chess”/],
    [setting({ name: 5 }), "name", /not text/],
    [setting({ rulings: { degreeStep: 0 } }), "degreeStep", /0/],
    [setting({ creatures: "Brann" }), "creatures", /not a list/],
    [setting({ creatures: ["Brann", "Wolf; legs many"] }), "creatures", /^creatures\.1: Wolf, legs/],
    [setting({ creatures: ["Wolf x2"] }), "creatures", /^creatures\.0: .*exactly one/],
    [setting({ creatures: ["Brann", "BRANN"] }), "creatures", /^creatures\.1: .*taken/],
    [setting({ creatures: Array(1001).fill("Rat") }), "creatures", /more than 1000/],
    [setting({ encounters: [{ name: "Ford" }, { name: "ford" }] }), "encounters", /^encounters\.1: .*taken/],
    [setting({ encounters: [{}] }), "name", /^encounters\.0\.name: it is missing/],
    [inEncounter("Brann", "Bear"), "creatures", /^encounters\.0\.creatures\.1: “Bear” is not among/],
    [inEncounter({ name: "Wolf", count: 1.5 }), "creatures", /count of Wolf/],
    [inEncounter("Wolf x200", "Brann"), "encounters", /more than the 200/],
  ];
  for (const [file, field, message] of cases) assertRejects(() => read(file), { field, message });
  const free = changedCampaign("exertion", (file) => delete file.library.maneuvers[0].cost);
  assert.throws(() => read(free), { field: "library.maneuvers.0.cost", message: /Iron Grip/ });
});

test("the players' file has no trace of a hidden creature", () => {
  const players = campaignForPlayers(tussle, read(SALT_ROAD));
  assert.doesNotMatch(writeCampaign(players), /Wight|Barrow|77/);
  assert.deepEqual([players.creatures.length, players.encounters.map(({ name }) => name)], [2, ["The Ford"]]);
});

test("the players' file lacks the entries that only hidden creatures have, and no others", () => {
  const campaign = read(
    JSON.stringify({
      ...{ format: "tussle-campaign", version: 2, system: "exertion" },
      creatures: [
        "Maud; class fighter 5; maneuvers shared cut; \\hidden",
        "Lich; HIDDEN: yes; maneuvers Soul-Rend, Shared Cut, Grave Step, own-attack, Stone Fist",
      ],
      library: {
        maneuvers: [
          "Soul Rend; cost 3; category Necromancy",
          "Attack; cost 1; category Necromancy",
          "Shared Cut; cost 1; category Duelling",
          "Grave Step; cost 1; category Duelling",
          "Stone Fist; cost 1; category Adamant Mountain",
          "Unlearnt; cost 1",
        ],
        categories: ["Necromancy; classes monk", "Unused; classes rogue", "Adamant Mountain; classes rogue"],
      },
    }),
  );
  const { creatures, library } = read(writeCampaign(campaignForPlayers(tussle, campaign)));
  const names = (entries) => entries.map(({ name }) => name).sort();
  assert.equal(creatures.length, 1);
  assert.deepEqual(names(library.maneuvers), ["Shared Cut", "Unlearnt"]);
  // Samples are in Adamant Mountain too.
  assert.deepEqual(names(library.categories), ["Adamant Mountain", "Duelling", "Unused"]);
  assert.equal(campaign.library.maneuvers.length, 6);
});

test("the players' file lacks an exertion maneuver that is marked hidden, and a category of none but such", () => {
  const text = changedCampaign("exertion", (file) => {
    file.library.maneuvers.push("Soul Rend; cost 3; category Necromancy; hidden");
    file.library.categories = [...(file.library.categories ?? []), "Necromancy; classes monk"];
  });
  const players = writeCampaign(campaignForPlayers(tussle, read(text)));
  assert.doesNotMatch(players, /Soul Rend|Necromancy/);
  assert.match(players, /"name": "Iron Grip"/);
});

test("the house-rules page parts what was changed from what was not, and notes stay text", () => {
  const [system] = tussle.systems();
  const explanations = { "GN-1": { question: "How are degrees counted?", text: "By `fives`." } };
  const house = { name: "Salt", rulings: { degreeStep: 4, escapeTie: "controller" }, explanations };
  const wikitext = writeHouseRules(system, { ...house, notes: "* Be [[kind]]" }, "wikitext");
  assert.deepEqual(wikitext.split("\n").filter(Boolean).slice(0, 10), [
    "== House rules: Salt (Niche D20) ==",
    "=== Changed at this table ===",
    "* Points of margin in a degree: 4.",
    "** Without this house rule: 5.",
    "** GN-1. How are degrees counted? By fives.",
    "=== Notes ===",
    "&#42; Be &#91;&#91;kind&#93;&#93;",
    "=== Left as they come ===",
    "* Who wins a tied escape: The controller.",
    "* Maintaining and taking control provoke: No.",
  ]);
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const page = markdown.render(writeHouseRules(system, { ...house, notes: hostileNames.join("\r\n") }, "markdown"));
  for (const name of hostileNames) assert.ok(page.includes(`<p>${markdown.utils.escapeHtml(name)}</p>`), name);
});

test("a creature's name is kept whole, though a paste would take it for markup", () => {
  const names = [...hostileNames, "``` `x`"];
  const creatures = names.map((name) => `${name.replace(/[\\;|]/g, "\\$&")}; bab 4`);
  const file = JSON.stringify({ format: "tussle-campaign", version: 1, name: "Odd", system: "niche-d20", creatures });
  const read = readCampaign(tussle, file).campaign.creatures;
  assert.deepEqual(
    read.map((line) => tussle.readCreature("niche-d20", line).name),
    names,
  );
});

test("a campaign keeps its renames, and the players get none of a secret maneuver", () => {
  const renamed = [
    { shelf: "maneuvers", from: "Grip", to: "Iron Grip" },
    { shelf: "maneuvers", from: "Soul Cut", to: "Soul Rend" },
  ];
  const text = changedCampaign("exertion", (file) => {
    file.creatures.push("Lich; hidden; maneuvers Soul Rend");
    file.library.maneuvers.push("Soul Rend; cost 3");
    file.renamed = renamed;
  });
  const { campaign } = readCampaign(tussle, text);
  assert.deepEqual(JSON.parse(writeCampaign(campaign)).renamed, renamed);
  assert.deepEqual(campaignForPlayers(tussle, campaign).renamed, [renamed[0]]);
  const other = changedCampaign("exertion", (file) => Object.assign(file, { renamed: "last week" }));
  assert.deepEqual(readCampaign(tussle, other).campaign.extra, { renamed: "last week" });
});
