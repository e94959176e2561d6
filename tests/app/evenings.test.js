// Random evenings of what users do, on the screen, beside a model of what they mean by it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changedCampaign } from "../api/support/campaigns.js";
import { randomness } from "../api/support/twins.js";
import { downloaded, eventually, follow, restoreFrom, serveSite } from "../browser/app.js";
import { button, newProfile, region, tap, unfold, visit } from "../browser/browser.js";
import { otherSite, shown } from "../browser/campaigns.js";
import {
  backUp,
  costs,
  editEntry,
  keepCharacter,
  levelUp,
  newFight,
  openCampaign,
  openSheet,
  savedFight,
  stored,
} from "./home.js";

/** Set TUSSLE_SEEDS for a longer search. */
const SEEDS = Number(process.env.TUSSLE_SEEDS ?? 2);
const GAME = "5e with exertion";
const NAME = "The Long Watch";
const RESTS = { regainHalf: "Regains half the maximum", upToHalf: "Fills the pool up to half" };
const PLACES = ["campaign", "new fight", "sheet", "reloaded sheet"];

class Evening {
  /** The user's own content. The publisher alone edits Hold Fast, so that no change clashes. */
  model = { shortRest: "upToHalf", own: "Iron Grip", cost: 2, level: 5 };
  published = 1;
  /** Each earlier state that a backup has brought back beside the present one. */
  copies = { campaigns: new Set(), characters: new Set() };
  count = 0;
  times = { rule: 0, edit: 0, rename: 0 };

  constructor(page, group, seed) {
    Object.assign(this, { page, group, seed });
  }

  static file(cost) {
    return changedCampaign("exertion", (file) => {
      file.library.maneuvers[0].save = "str";
      file.library.maneuvers.push(`Hold Fast; cost ${cost}`);
    });
  }

  /** A deed comes twice in an evening, and takes its places in turn, so that two evenings reach four of them. */
  #placeFor(deed, places = PLACES) {
    return places[(2 * this.seed + this.times[deed]++) % places.length];
  }

  async #open(part, where) {
    const { page } = this;
    if (where === "campaign") {
      await openCampaign(page, NAME);
      return tap(page, new RegExp(`^${part}`));
    }
    if (where === "new fight") await newFight(page, GAME);
    else await openSheet(page, "Maud");
    if (where === "reloaded sheet") await page.reload();
    await tap(page, "Menu", part);
  }

  deeds = {
    rule: async () => {
      const { page, model } = this;
      model.shortRest = Object.keys(RESTS).find((rest) => rest !== model.shortRest);
      const where = this.#placeFor("rule", ["card", ...PLACES]);
      if (where !== "card") await this.#open("House rules", where);
      else {
        await this.#openCard();
        await tap(page, "Options");
        await unfold(page, "House rules");
      }
      const label = RESTS[model.shortRest];
      const list = page.getByRole("combobox", { name: "A short rest" });
      await list.or(button(page, label)).waitFor();
      if (await list.count()) await list.selectOption({ label });
      else await tap(page, label);
      if (await button(page, "Apply").count()) await tap(page, "Apply");
    },
    edit: async () => {
      this.model.cost = (this.model.cost % 4) + 1;
      await this.#open("Library", this.#placeFor("edit"));
      await editEntry(this.page, this.model.own, "Exertion cost", String(this.model.cost));
    },
    rename: async () => {
      const name = `Grip ${"ABCDEFGHIJKLMNOP"[this.count++]}`;
      await this.#open("Library", this.#placeFor("rename", PLACES.toReversed()));
      await editEntry(this.page, this.model.own, "Name", name);
      this.model.own = name;
    },
    levelUp: async () => {
      await openSheet(this.page, "Maud");
      await levelUp(this.page);
      this.model.level++;
    },
    takeChange: async () => {
      this.group.text = Evening.file(++this.published);
      await openCampaign(this.page, NAME);
      await tap(this.page, "Take the changes");
    },
    backUp: async () => {
      this.backup = { text: await backUp(this.page), ...(await stored(this.page)), level: this.model.level };
    },
    restore: async () => {
      const { page, backup, copies } = this;
      const asText = (campaign) => JSON.stringify(campaign);
      const here = await stored(page);
      await follow(page, "More", "Backup");
      await restoreFrom(page, backup.text);
      await shown(page, /Restored \d|Nothing was added/);
      if (backup.level !== this.model.level) copies.characters.add(backup.level);
      for (const campaign of backup.campaigns.map(asText)) {
        if (!here.campaigns.map(asText).includes(campaign)) copies.campaigns.add(campaign);
      }
    },
    secondTab: async () => {
      this.page = await visit(this.page.url(), { profile: this.page.context() });
    },
    reload: () => this.page.reload(),
  };

  async #openCard() {
    const maneuver = this.model.own;
    const card = { system: "exertion", maneuver, actor: `Ann; class fighter 5; maneuvers ${maneuver}`, target: "Bo" };
    await follow(this.page, "More");
    await this.page.evaluate((hash) => Object.assign(location, { hash }).hash, String(new URLSearchParams(card)));
    await region(this.page, `${maneuver} card`).waitFor();
    return card;
  }

  async assertNothingLostOrDoubled(where) {
    const { shortRest, own, cost, level } = this.model;
    const isHome = ({ rulings, library }) =>
      JSON.stringify([rulings.shortRest ?? "regainHalf", Object.entries(costs(library)).sort()]) ===
      JSON.stringify([shortRest, Object.entries({ [own]: cost, "Hold Fast": this.published }).sort()]);
    const found = async () => {
      const { campaigns, characters, names } = await stored(this.page);
      return {
        where,
        hasRules: campaigns.some(isHome),
        hasCharacter: characters.some(
          (line) => line.includes(`fighter ${level};`) && line.includes(`maneuvers ${own}`),
        ),
        fewCampaigns: campaigns.length <= 1 + this.copies.campaigns.size,
        characters: characters.length,
        raced: names.filter((name) => /\((copy|before)\)/.test(name)),
      };
    };
    const characters = 1 + this.copies.characters.size;
    await eventually(found, { where, hasRules: true, hasCharacter: true, fewCampaigns: true, characters, raced: [] });
  }

  async assertCardAndFightAgree() {
    const { page, model } = this;
    const { actor, target } = await this.#openCard();
    const face = await region(page, `${model.own} card`).innerText();
    await tap(page, "Share this card");
    const { attributes } = JSON.parse(await downloaded(page, page, "Save a file"));
    await newFight(page, GAME);
    const fight = await savedFight(page);
    fight.add([actor, target]);
    const { success } = fight.odds({ maneuver: attributes.maneuver, actor: "Ann", target: "Bo" });
    assert.equal(Number(/([\d.]+)%/.exec(face)[1]), Math.round(success * 1000) / 10);
    assert.match(face, new RegExp(`${model.cost} exertion`));
    assert.equal(costs(fight.library())[model.own], model.cost);
    const rests = [/shortRest (\w+)/.exec(attributes.rulings)?.[1], fight.view().rulings.shortRest];
    assert.deepEqual(
      rests.map((rest) => rest ?? "regainHalf"),
      [model.shortRest, model.shortRest],
    );
  }
}

for (let seed = 0; seed < SEEDS; seed++) {
  test(`evening ${seed}: nothing is lost or doubled, and a card and a new fight agree`, async (t) => {
    const [site, group] = [await serveSite(t), await otherSite(t, Evening.file(1))];
    const profile = await newProfile({ serviceWorkers: "block" });
    const page = await visit(`${site.url}#${new URLSearchParams({ campaign: group.url })}`, { profile });
    await tap(page, "Follow this campaign");
    await keepCharacter(page, GAME, "Maud; class fighter 5; hp 44; maneuvers Iron Grip");
    const random = randomness(seed);
    const evening = new Evening(page, group, seed);
    await evening.deeds.backUp();
    // Each deed comes twice, in any order.
    const left = [...Object.keys(evening.deeds), ...Object.keys(evening.deeds)];
    const done = [];
    while (left.length) {
      done.push(...left.splice(random.below(left.length), 1));
      await evening.deeds[done.at(-1)]();
      await evening.assertNothingLostOrDoubled(done.join(", "));
      if (left.length % 6 === 0) await evening.assertCardAndFightAgree();
    }
  });
}
