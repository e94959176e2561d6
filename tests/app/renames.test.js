// An entry stays one, with all its edits and all who know it, through renames and undos in copies of any age.
import assert from "node:assert/strict";
import { test } from "node:test";
import { randomness } from "../api/support/twins.js";
import { app, campaignOf, Device, edit } from "./headless.js";

const knowing = (names, who = "Maud") => `${who}; class fighter 5; maneuvers ${names}`;
const knownIn = (line) => /maneuvers ([^;]+)/.exec(line)[1];
const shelved = (...maneuvers) => ({ library: { maneuvers } });
const traits = (entries, trait) => Object.fromEntries(entries.map((entry) => [entry.name, entry[trait]]));
const costs = ({ home }) => traits(home.library.maneuvers, "cost");

/** Each entry's `text` says which it is, whatever its name. */
class Season {
  entries = ["Ant", "Bee"].map((name) => ({ name, text: name, cost: 1, degree: 1, names: [name] }));
  done = new Set();
  count = 0;

  constructor(random) {
    this.random = random;
    const maneuvers = this.entries.map(({ names: _, ...entry }) => entry);
    this.device = new Device({ library: { maneuvers }, creatures: [knowing("Ant, Bee")] });
    this.character = this.device.keep(knowing("Ant, Bee", "Vera"));
    this.tables = [];
    this.deeds.begin();
  }

  /** Edits an entry in some copy of the library, and perhaps takes that back, and perhaps does it again. */
  #change(traitsFor) {
    const { below, pick } = this.random;
    const copy = below(3) ? pick(this.tables) : this.device.page();
    const there = pick(copy.library().maneuvers);
    const entry = this.entries.find(({ text }) => text === there.text);
    const changes = traitsFor(there, entry);
    const { fault } = edit(copy, there.name, changes);
    const rival = this.entries.find((other) => other !== entry && other.names.includes(changes.name));
    if (rival) this.done.add(fault ? "a name refused" : "a name reused");
    if (rival && fault) return assert.match(fault.message, /is the old name of|has another/);
    assert.equal(fault, undefined);
    const turns = below(copy.fight ? 4 : 2);
    if (turns % 2) copy.undo();
    if (turns === 3) copy.fight.redo();
    if (turns !== 1) Object.assign(entry, changes);
    if (there.name !== entry.names.at(-1)) this.done.add("an edit under an old name");
    if (changes.name) entry.names.push(changes.name, entry.name);
  }

  deeds = {
    cost: () => this.#change(({ cost }) => ({ cost: (cost % 5) + 1 })),
    degree: () => this.#change(({ degree }) => ({ degree: (degree % 5) + 1 })),
    rename: () => this.#change(() => ({ name: `Grip ${++this.count}` })),
    renameBack: () =>
      this.#change((there, { names }) => ({
        name: names.find((name) => name !== there.name) ?? `Grip ${++this.count}`,
      })),
    reuse: () =>
      this.#change((there, entry) => {
        const other = this.entries.find((each) => each !== entry);
        return {
          name: other.names.findLast((name) => name !== there.name && name !== other.name) ?? `Grip ${++this.count}`,
        };
      }),
    begin: () => this.tables.push(this.device.table(this.device.home.creatures)),
    enter: () => {
      const { kept, fight } = this.random.pick(this.tables);
      if (fight.view().creatures.length === 1) this.device.roles.enter(kept, this.character);
    },
    take: () => {
      const { fight } = this.random.pick(this.tables);
      const isBehind = app.ruleChanges(this.device.campaigns, fight).length > 0;
      app.takeRules(this.device.campaigns, fight);
      assert.deepEqual(app.ruleChanges(this.device.campaigns, fight), []);
      for (const { line } of fight.view().creatures) assert.equal(knownIn(line), this.#known);
      if (isBehind) this.done.add("a take");
      if (isBehind && this.random.below(2)) fight.undo();
    },
  };

  get #known() {
    return this.entries.map(({ name }) => name).join(", ");
  }

  assertWhole(where) {
    const { home, complaints, roles } = this.device;
    const brief = (entries) => entries.map(({ text, name, cost, degree }) => [text, name, cost, degree]).sort();
    assert.deepEqual(brief(home.library.maneuvers), brief(this.entries), where);
    assert.deepEqual([...home.creatures, this.character.value.line].map(knownIn), [this.#known, this.#known], where);
    for (const { kept, fight } of this.tables) {
      const view = fight.view();
      assert.equal(fight.library().maneuvers.length, this.entries.length, where);
      assert.deepEqual(roles.disputes(kept, view), [], where);
      const lacked = view.creatures.flatMap(({ cautions = [] }) => cautions.filter(({ rule }) => rule === "GE-17"));
      assert.deepEqual(lacked, [], where);
    }
    assert.deepEqual(complaints, [], where);
  }
}

test("random edits, renames and undos in fights of every age lose nothing and double nothing", () => {
  const done = new Set();
  for (let seed = 0; seed < Number(process.env.TUSSLE_SEEDS ?? 12); seed++) {
    const random = randomness(seed);
    const season = new Season(random);
    const deeds = Array.from({ length: 25 }, () => random.pick(Object.keys(season.deeds)));
    for (const [place, deed] of deeds.entries()) {
      season.deeds[deed]();
      season.assertWhole(`seed ${seed}: ${deeds.slice(0, place + 1)}`);
    }
    for (const each of season.done) done.add(each);
  }
  assert.deepEqual([...done].sort(), ["a name refused", "a name reused", "a take", "an edit under an old name"]);
});

test("a follower who takes random published edits, between their own, keeps all that only one side did", () => {
  const categories = ["Ash; classes paladin", "Elm; classes ranger", "Oak; classes monk"];
  const maneuvers = ["Ant", "Bee", "Cod"].map((name) => ({ name, text: name, cost: 1, category: "Ash" }));
  let copies = 0;
  for (let seed = 0; seed < Number(process.env.TUSSLE_SEEDS ?? 12); seed++) {
    const { below, pick } = randomness(seed);
    const devices = [0, 1].map(() => new Device({ library: { categories, maneuvers } }));
    const [master, follower] = devices;
    const character = follower.keep(knowing("Ant, Bee, Cod"));
    const [removed, touched] = [new Set(), [new Set(), new Set()]];
    for (let count = 0; count < 8; count++) {
      const side = below(2);
      const [page, { library }] = [devices[side].page(), devices[side].home];
      const [entry, category] = [pick(library.maneuvers), pick(library.categories)];
      const deed = below(5);
      if (deed === 0) edit(page, category.name, { name: `Order ${count}` }, "categories");
      else if (deed === 1 && library.categories.length > 1) {
        if (!library.maneuvers.some((each) => each.category === category.name))
          page.edit({ remove: { categories: [category.name] } });
      } else if (deed === 2 && library.maneuvers.length > 1) {
        page.edit({ remove: { maneuvers: [entry.name] } });
        removed.add(entry.text);
      } else {
        edit(page, entry.name, deed === 3 ? { name: `Grip ${count}` } : { category: category.name });
        touched[side].add(entry.text);
      }
    }
    const copy = follower.takeFrom(master);
    if (copy) copies++;
    const { library } = follower.home;
    const names = Object.fromEntries(library.maneuvers.map(({ text, name }) => [text, name]));
    const where = `seed ${seed}`;
    assert.equal(Object.keys(names).length, library.maneuvers.length, where);
    for (const [place, { text }] of maneuvers.entries()) {
      if (!removed.has(text) || !touched[0].has(text))
        assert.equal(text in names, !removed.has(text), `${where}: ${text}`);
      if (text in names) assert.equal(knownIn(character.value.line).split(", ")[place], names[text], where);
    }
    const classes = library.categories.map((each) => String(each.classes));
    assert.deepEqual(classes, [...new Set(classes)].filter(Boolean), where);
  }
  assert.ok(copies > 0);
});

test("an entry cannot be renamed to another's name, or to a sample's", () => {
  const device = new Device(shelved("Iron; cost 2", "Steel; cost 3"));
  for (const name of ["steel", "Hackles Up"])
    assert.match(edit(device.page(), "Iron", { name }).problem.message, /The library has another/);
  assert.deepEqual(costs(device), { Iron: 2, Steel: 3 });
});

test("an older fight refuses a name that the campaign has since given to another entry", () => {
  for (const name of ["Iron", undefined]) {
    const device = new Device(shelved("Iron; cost 2"));
    const table = device.table();
    edit(device.page(), undefined, { name: "Axe", cost: 5 });
    assert.match(edit(table, name, { name: "Axe", cost: 1 }).problem.message, /^Campaign has another Axe\./);
    assert.deepEqual([costs(device), traits(table.library().maneuvers, "cost")], [{ Axe: 5, Iron: 2 }, { Iron: 2 }]);
  }
});

test("an older fight's new maneuver joins a category that the campaign has since made", () => {
  const device = new Device({});
  const table = device.table();
  edit(device.page(), undefined, { name: "Wardens", classes: ["paladin"] }, "categories");
  edit(table, undefined, { name: "Iron", cost: 2, category: "Wardens" });
  assert.deepEqual(
    [costs(device), traits(device.home.library.categories, "classes")],
    [{ Iron: 2 }, { Wardens: ["paladin"] }],
  );
});

test("an older fight's edit of what came with the game keeps the campaign's edit of another trait", () => {
  const device = new Device({});
  const table = device.table();
  edit(device.page(), "Level 5", { known: 7 }, "chart");
  edit(device.page(), "Hackles Up", { stance: true, text: "Ours." });
  edit(table, "Level 5", { exertion: 14 }, "chart");
  edit(table, "Hackles Up", { cost: 4 });
  const [[row], [sample]] = [device.home.library.chart, device.home.library.maneuvers];
  assert.deepEqual([row.known, row.exertion, sample.stance, sample.text, sample.cost], [7, 14, true, "Ours.", 4]);
});

test("a character in the fight keeps both its maneuvers when one takes the name that the other has left", () => {
  const device = new Device(shelved("Iron; cost 2", "Jab; cost 1"), { written: true });
  const [table, character] = [device.table(), device.keep(knowing("Iron, Jab"))];
  device.roles.enter(table.kept, character);
  edit(table, "Iron", { name: "Steel" });
  edit(table, "Jab", { name: "Iron" });
  assert.deepEqual([costs(device), knownIn(character.value.line)], [{ Iron: 1, Steel: 2 }, "Steel, Iron"]);
});

test("one that knew an entry and its successor knows it once, when that takes its name", () => {
  const device = new Device({ ...shelved("Iron; cost 2", "Better; cost 1"), creatures: [knowing("Iron, Better")] });
  const table = device.table(device.home.creatures);
  table.edit({ remove: { maneuvers: ["Iron"] } });
  edit(table, "Better", { name: "Iron" });
  assert.deepEqual([device.home.creatures[0], table.fight.view().creatures[0].line].map(knownIn), ["Iron", "Iron"]);
});

test("two edits of an entry that do not go together are a clash, and the published one is taken", () => {
  const [master, follower] = [new Device(shelved("Iron; cost 1")), new Device(shelved("Iron; cost 1"))];
  edit(follower.page(), "Iron", { maxCost: 2 });
  edit(master.page(), "Iron", { cost: 3 });
  const kept = follower.campaigns.of(follower.takeFrom(master));
  assert.deepEqual(
    [follower.home.library, traits(kept.library.maneuvers, "maxCost")],
    [master.home.library, { Iron: 2 }],
  );
});

test("a published rename goes on with a file that another game master has opened and saved", () => {
  const master = new Device(shelved("Iron; cost 1"));
  edit(master.page(), "Iron", { name: "Steel" });
  for (const withHidden of [false, true])
    assert.deepEqual(new Device(master.file(withHidden)).file().renamed, [
      { shelf: "maneuvers", from: "Iron", to: "Steel" },
    ]);
});

test("a new entry under a name that another once had, and nothing still uses, stands beside that one", () => {
  const device = new Device(shelved("Iron; cost 2"), { written: true });
  edit(device.page(), "Iron", { name: "Steel" });
  edit(device.table(), undefined, { name: "Iron", cost: 1 });
  assert.deepEqual([costs(device), device.home.renamed], [{ Iron: 1, Steel: 2 }, undefined]);
});

test("an old name is given to no other entry while a fight or a file may still use it", () => {
  const inFight = "Unless it takes the new rules first, the fight “Ambush”";
  const inFile = "Pages, and players who have not yet taken that rename,";
  const ambush = (device) => Object.assign(device.table().kept.item, { name: "Ambush" });
  const users = [
    [inFight, ambush],
    [inFight, (device) => delete ambush(device).value.entries],
    [inFile, (device) => device.file()],
    [inFile, (device) => device.file(true)],
    [inFile, (device) => device.campaigns.add(device.home)],
  ];
  const reuses = [
    (copy) => edit(copy, undefined, { name: "iron", cost: 3 }).problem,
    (copy) => edit(copy, "Jab", { name: "Iron" }).problem,
    (copy) => app.checked(() => copy.edit({ put: { maneuvers: ["Hook; cost 1", "Iron; cost 3"] } })).problem,
  ];
  for (const [user, use] of users) {
    const device = new Device(shelved("Iron; cost 2", "Jab; cost 1"), { written: true });
    use(device);
    edit(device.page(), "Iron", { name: "Steel" });
    for (const copy of [device.page(), device.table()]) {
      for (const reuse of reuses) {
        assert.equal(
          reuse(copy).message,
          `Iron is the old name of Steel. ${user} would take this one for it, and so change what a character knows.`,
        );
        assert.deepEqual(
          [costs(device), traits(copy.library().maneuvers, "cost")],
          Array(2).fill({ Jab: 1, Steel: 2 }),
        );
      }
    }
  }
});

test("an old name is free once the last fight has taken the new one, and so is a name that was undone", () => {
  const device = new Device(shelved("Iron; cost 2", "Jab; cost 1"), { written: true });
  const table = device.table();
  device.fights.setDeleted(device.table().kept.item, true);
  device.fights.keep(device.table().kept, { sheetOf: "Maud" });
  edit(table, "Jab", { name: "Steel" });
  table.undo();
  edit(device.page(), "Iron", { name: "Steel" });
  app.takeRules(device.campaigns, table.fight);
  edit(device.page(), undefined, { name: "Iron", cost: 3 });
  assert.deepEqual(costs(device), { Iron: 3, Jab: 1, Steel: 2 });
});

test("in a file that has an entry under another's old name, that name means the entry", () => {
  const renamed = [{ shelf: "maneuvers", from: "Iron", to: "Steel" }];
  const device = new Device({ ...shelved("Iron; cost 1", "Steel; cost 2"), renamed });
  const character = device.keep(knowing("Iron"));
  device.roster.setLine(character);
  assert.equal(knownIn(character.value.line), "Iron");
});

test("a character follows the renames of the campaign under which it last entered a fight, before any other's", () => {
  const device = new Device(shelved("Iron; cost 2"));
  const other = device.campaigns.add(campaignOf({ name: "Other", ...shelved("Iron; cost 4", "Steel; cost 5") }));
  const maud = device.keep(knowing("Iron"));
  device.campaigns.use(other);
  const vera = device.keep(knowing("Iron, Steel", "Vera"));
  const known = () => [maud, vera].map(({ value }) => knownIn(value.line));
  edit(device.page(), "Iron", { name: "Steel" });
  device.campaigns.use(device.item);
  assert.deepEqual(known(), ["Steel", "Iron, Steel"]);
  edit(device.page(other), "Steel", { name: "Bronze" });
  assert.deepEqual(known(), ["Steel", "Iron, Bronze"]);
  device.roles.enter(device.table().kept, vera);
  edit(device.page(), "Steel", { name: "Gold" });
  assert.deepEqual(known(), ["Gold", "Gold, Bronze"]);
});

test("a character follows another campaign's rename of an entry that its own lacks", () => {
  const [master, player] = [new Device(shelved("Iron; cost 2")), new Device({ name: "Mine" })];
  const character = player.keep(knowing("Iron"));
  player.item = player.campaigns.add(master.file(), "https://example.org/campaign.json");
  edit(master.page(), "Iron", { name: "Steel" });
  player.takeFrom(master);
  assert.equal(knownIn(character.value.line), "Steel");
});

test("a character follows its own campaign's fight while another campaign is in use", () => {
  const device = new Device(shelved("Iron; cost 2"));
  const other = device.campaigns.add(campaignOf({ name: "Other", ...shelved("Iron; cost 4") }));
  const [{ kept, fight }, character] = [device.table(), device.keep(knowing("Iron"))];
  device.roles.enter(kept, character);
  device.campaigns.use(other);
  edit(device.page(other), "Iron", { name: "Bronze" });
  edit(device.page(), "Iron", { name: "Steel" });
  fight.edit("Maud", knowing("Iron").replace("5", "6"));
  assert.deepEqual(device.roles.disputes(kept, fight.view()), []);
  assert.match(character.value.line, /fighter 6.*maneuvers Steel/);
});

test("a published entry is not taken for the follower's own, which once had its name", () => {
  const [master, follower] = [new Device({}), new Device({})];
  edit(follower.page(), undefined, { name: "Iron", cost: 1 });
  const character = follower.keep(knowing("Iron"));
  edit(follower.page(), "Iron", { name: "Steel" });
  edit(master.page(), undefined, { name: "Iron", cost: 4 });
  assert.equal(follower.takeFrom(master), undefined);
  assert.deepEqual([costs(follower), knownIn(character.value.line)], [{ Iron: 4, Steel: 1 }, "Steel"]);
});

test("a published effect takes the place of the follower's maneuver of that name, which is kept in a copy", () => {
  const [master, follower] = [new Device({}), new Device({})];
  edit(follower.page(), undefined, { name: "Roar", cost: 1 });
  edit(master.page(), undefined, { name: "Roar", damage: "1d4" }, "effects");
  const kept = follower.campaigns.of(follower.takeFrom(master));
  assert.deepEqual([follower.home.library, traits(kept.library.maneuvers, "cost")], [master.home.library, { Roar: 1 }]);
});

test("a follower's campaign differs only by what the published one lacks", () => {
  for (const [brought, hasOwnWork] of [
    ["Steel; cost 2", false],
    ["Hook; cost 1", true],
  ]) {
    const [master, follower] = [new Device(shelved("Iron; cost 2")), new Device(shelved("Iron; cost 2"))];
    edit(master.page(), "Iron", { name: "Steel" });
    follower.campaigns.adopt("exertion", { maneuvers: [brought] });
    follower.published.offer(follower.item, master.file());
    assert.equal(follower.published.prospect(follower.item).hasOwnWork, hasOwnWork);
  }
});

test("a campaign's file comes into use where the game has no rules but some of that campaign's entries", () => {
  for (const [brought, isInUse] of [
    ["Iron; cost 2", true],
    ["Iron; cost 1", true],
    ["Hook; cost 1", false],
  ]) {
    const { campaigns } = new Device();
    campaigns.adopt("exertion", { maneuvers: [brought] });
    campaigns.add(campaignOf({ name: "Theirs", ...shelved("Iron; cost 2", "Jab; cost 1") }));
    assert.equal(campaigns.home("exertion").name === "Theirs", isInUse);
  }
});

test("undoing an import that adds one entry and replaces another renames nothing", () => {
  for (const place of ["page", "table"]) {
    const device = new Device({ ...shelved("Hook; cost 1"), creatures: [knowing("Jab")] });
    const copy = device[place]();
    copy.edit({ put: { maneuvers: ["Hook; cost 2", "Jab; cost 1"] } });
    copy.undo();
    assert.deepEqual([costs(device), device.home.creatures], [{ Hook: 1 }, [knowing("Jab")]]);
  }
});

test("Undo and Redo go to the campaign that the step changed, and find a renamed entry", () => {
  const device = new Device(shelved("Iron; cost 2"));
  const table = device.table();
  edit(table, undefined, { name: "Jab", cost: 1 });
  edit(device.page(), "Jab", { name: "Hook" });
  table.edit({ remove: { maneuvers: ["Iron"] } });
  const other = device.campaigns.add(campaignOf({ name: "Other" }));
  device.campaigns.use(other);
  table.undo();
  table.undo();
  table.fight.redo();
  assert.deepEqual([costs(device), device.campaigns.of(other).library.maneuvers], [{ Hook: 1, Iron: 2 }, []]);
});

const wardens = (...names) => ({
  library: {
    categories: ["Wardens; classes paladin"],
    maneuvers: names.map((name) => `${name}; cost 1; category Wardens`),
  },
});

test("a renamed category takes along the maneuvers that only the other side has", () => {
  const hook = { name: "Hook", cost: 1, category: "Wardens" };
  const [master, follower] = [new Device(wardens("Iron")), new Device(wardens("Iron"))];
  const table = master.table();
  edit(follower.page(), undefined, hook);
  edit(master.page(), undefined, { ...hook, name: "Kick" });
  edit(table, "Wardens", { name: "Guards" }, "categories");
  assert.equal(follower.takeFrom(master), undefined);
  const { categories, maneuvers } = follower.home.library;
  assert.deepEqual(traits(categories, "classes"), { Guards: ["paladin"] });
  assert.deepEqual(traits(maneuvers, "category"), { Hook: "Guards", Iron: "Guards", Kick: "Guards" });
});

test("a category that one side removes stays whole while the other has a maneuver in it", () => {
  for (const [remover, name] of [
    [0, "Wardens"],
    [1, "Wardens"],
    [0, "Guards"],
    [1, "Guards"],
  ]) {
    const devices = [new Device(wardens()), new Device(wardens())];
    const [master, follower] = devices;
    devices[remover].page().edit({ remove: { categories: ["Wardens"] } });
    edit(devices[1 - remover].page(), undefined, { name: "Hook", cost: 1, category: "Wardens" });
    edit(devices[1 - remover].page(), "Wardens", { name }, "categories");
    follower.takeFrom(master);
    assert.deepEqual(traits(follower.home.library.categories, "classes"), { [name]: ["paladin"] });
  }
});

test("a category's rename neither brings back nor clashes with a maneuver that the other side has removed", () => {
  for (const renamer of [0, 1]) {
    const devices = [new Device(wardens("Iron", "Jab")), new Device(wardens("Iron", "Jab"))];
    const [master, follower] = devices;
    edit(devices[renamer].page(), "Wardens", { name: "Guards" }, "categories");
    devices[1 - renamer].page().edit({ remove: { maneuvers: ["Jab"] } });
    assert.equal(follower.takeFrom(master), undefined);
    assert.deepEqual(traits(follower.home.library.maneuvers, "category"), { Iron: "Guards" });
  }
});

test("what merely follows in an older fight brings back nothing that the campaign has removed", () => {
  const device = new Device({
    library: { ...wardens("Iron", "Jab").library, effects: ["Roar; of Ogre", "Spit; of Imp"] },
  });
  const table = device.table(["Ogre", "Imp"]);
  edit(device.page(), "Wardens", { name: "Guards" }, "categories");
  device.page().edit({ remove: { maneuvers: ["Jab"], effects: ["Roar"] } });
  device.roles.enter(table.kept, device.keep(knowing("Iron")));
  edit(table, "Guards", { name: "Watch" }, "categories");
  table.fight.edit("Ogre", "Grug");
  table.fight.edit("Imp", "Zik");
  assert.deepEqual(traits(device.home.library.maneuvers, "category"), { Iron: "Watch" });
  assert.deepEqual(traits(device.home.library.effects, "of"), { Spit: "Imp, Zik" });
});

test("a character takes along the entries that it names whole, and no others", () => {
  const known = ["Bow; low", "Iron Grip", "Jab, quick (left)"];
  const maneuvers = [...known, "Iron", "Grip", "Fight"].map((name) => ({ name, cost: 1 }));
  const device = new Device({ library: { maneuvers } });
  const character = device.keep({
    name: "Maud",
    stats: { class: "fighter 5", maneuvers: known.map((name) => ({ name })) },
  });
  assert.deepEqual(Object.keys(traits(device.roster.packed(character).library.maneuvers)), known);
});

test("a name that was only in the game master's own file stays out of the players'", () => {
  const device = new Device({});
  edit(device.page(), undefined, { name: "Grip of the Lich", cost: 1 });
  device.file(true);
  edit(device.page(), "Grip of the Lich", { name: "Cold Grip" });
  assert.equal(device.file().renamed, undefined);

  const second = new Device(device.file(true));
  assert.equal(second.file().renamed, undefined);
  assert.equal(knownIn(second.campaigns.renamedIn("exertion", knowing("Grip of the Lich"))), "Cold Grip");
  assert.equal(new Device(second.file(true)).file().renamed, undefined);
});

test("what a hidden foe gains in a fight is its secret in the campaign, unless the players have it already", () => {
  const device = new Device({ creatures: ["Lich; hidden"], ...shelved("Iron; cost 1") });
  device.file();
  const table = device.table(["Lich; hidden", "Imp x2; hidden", "Hag; hidden", "Maud; side party"]);
  for (const name of ["Fang", "Claw", "Jab", "Hook"]) edit(table, undefined, { name, cost: 1, category: `Of ${name}` });
  edit(table, undefined, { name: "Hex", of: "Hag" }, "effects");
  edit(device.page(), "Claw", { name: "Talon" });
  table.fight.edit("Maud", knowing("Jab"));
  table.fight.edit("Lich", knowing("Fang, Iron", "Lich"));
  table.fight.edit("Imp 2", knowing("Claw", "Imp 2"));
  table.fight.edit("Hag", knowing("Jab", "Hag"));
  table.fight.edit("Maud", `${knowing("Jab, Hook")}; hidden`);
  table.fight.remove("Lich");
  for (const file of [device.file(), new Device(device.file(true)).file()]) {
    assert.deepEqual(Object.keys(traits(file.library.maneuvers)), ["Hook", "Iron", "Jab"]);
    assert.doesNotMatch(JSON.stringify(file), /Fang|Claw|Talon|Lich|Imp|Hex|Hag/);
  }
  assert.deepEqual(
    [device.home.creatures.map((line) => line.split(";")[0]), device.complaints],
    [["Lich", "Hag", "Imp"], []],
  );
});

test("a second device that has opened the game master's own file publishes the renames of both", () => {
  const first = new Device({ creatures: ["Lich; hidden"], ...shelved("Iron; cost 1", "Jab; cost 1") });
  edit(first.page(), "Iron", { name: "Steel" });
  const second = new Device(first.file(true));
  edit(second.page(), "Jab", { name: "Hook" });
  assert.deepEqual(
    second.file().renamed.map(({ from }) => from),
    ["Iron", "Jab"],
  );
});

test("a player's character that has missed a rename enters the fight with the new name", () => {
  const device = new Device(shelved("Iron; cost 2"));
  const sent = device.roster.packed(device.keep(knowing("Iron")));
  edit(device.page(), "Iron", { name: "Steel" });
  const { kept, fight } = device.table();
  app.takeCharacter({ tussle: device.campaigns.tussle, campaigns: device.campaigns }, kept, sent);
  assert.deepEqual([knownIn(fight.view().creatures[1].line), costs(device)], ["Steel", { Steel: 2 }]);
});

test("undoing an older fight's rename of an entry that the campaign had removed leaves all as it was", () => {
  const device = new Device({ ...shelved("Iron; cost 2"), creatures: [knowing("Iron")] });
  const table = device.table();
  device.page().edit({ remove: { maneuvers: ["Iron"] } });
  const before = device.item.value.file;
  edit(table, "Iron", { name: "Steel" });
  assert.deepEqual(costs(device), { Steel: 2 });
  table.undo();
  assert.equal(device.item.value.file, before);
});

test("what a player has borrowed from a live table follows it, but for what they have edited or still know", () => {
  const device = new Device();
  const { campaigns, roster } = device;
  const [maud] = [knowing("Iron, Jab, Hook"), knowing("Hook", "Vera")].map((line) => device.keep(line));
  const sitAt = (...maneuvers) => {
    const { library } = campaignOf(shelved(...maneuvers));
    const here = { campaigns, roster, notices: { say() {} } };
    app.takeHome(here, campaigns.tussle.system("exertion"), [{ character: maud.id }], library);
    return traits(campaigns.home("exertion").library.maneuvers, "cost");
  };
  assert.deepEqual(sitAt("Iron; cost 1", "Jab; cost 1", "Hook; cost 1"), { Hook: 1, Iron: 1, Jab: 1 });
  assert.deepEqual(sitAt(), { Hook: 1, Iron: 1, Jab: 1 });
  edit(device.page(campaigns.inUse("exertion")), "Jab", { cost: 5 });
  assert.deepEqual(sitAt("Iron; cost 2", "Jab; cost 2", "Hook; cost 2"), { Hook: 2, Iron: 2, Jab: 5 });
  roster.setLine(maud, knowing("Steel"));
  assert.deepEqual(sitAt("Steel; cost 2"), { Hook: 2, Jab: 5, Steel: 2 });
});
