import { mergeCampaigns } from "../../../bindings/campaign/merge.js";
import type { Fight, FightView, Step } from "../../../bindings/index.js";
import { without } from "../../widget/library/shelves.js";
import { type Edit, type LibraryChange, PlainLibrary } from "../../widget/library/source.js";
import { withValue } from "../../widget/lists.js";
import { checked } from "../../widget/problem.js";
import { mapShelves } from "../../widget/settings.js";
import type { Fights, StepWatcher } from "../kept/fights.js";
import { entriesIn, type KeptFight } from "../kept/kept-fight.js";
import type { Campaigns } from "./campaigns.js";
import { inFull } from "./fight-rules.js";
import { keepSecrets, secretsStamp } from "./fight-secrets.js";
import type { KeptCampaign, Rules } from "./kept-campaign.js";

/**
 * Makes each edit of a fight's rules an edit of the campaign. Undo and Redo do to the campaign only what that step did
 * to it, so undoing a step that merely took its rules leaves it alone. `complain` hears of an edit that does not fit.
 */
export class FightEdits {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly fights: Fights,
    private readonly complain: (cause: string) => void,
  ) {
    fights.watchers.push(
      (kept) => this.#watch(kept),
      (kept) => this.#watchVillains(kept),
    );
  }

  /** The campaign goes first, so that it can refuse the edit, and so that characters have its new names by the `step`. */
  editLibrary(fight: Fight, edit: Edit, step: () => Step): Step {
    const { campaigns } = this;
    const [kept, { system, question }] = [this.fights.of(fight), fight.view({ logSize: 1 })];
    if (!kept || question) return step();
    return this.#record(kept, (home) => {
      const carry = (change: LibraryChange) => campaigns.carry(home, change);
      new PlainLibrary(campaigns.tussle, campaigns.tussle.system(system), fight.library(), carry).edit(edit);
      return step();
    });
  }

  #watch(kept: KeptFight): StepWatcher {
    const { campaigns } = this;
    let [seen, library] = [kept.fight.view({ logSize: 1 }), kept.fight.library()];
    kept.item.value.entries = entriesIn(library);
    return (view, record) => {
      const [earlier, earlierLibrary] = [seen, library];
      seen = view;
      if (
        view.libraryStamp === earlier.libraryStamp &&
        JSON.stringify(view.rulings) === JSON.stringify(earlier.rulings)
      )
        return;
      library = kept.fight.library();
      this.fights.keep(kept, { entries: entriesIn(library) });
      const { kind } = JSON.parse(record);
      const { problem } = checked(() => {
        if (kind === "undo" || kind === "redo")
          return this.#replay(kept, kind, Math.max(earlier.logLast, view.logLast));
        this.#record(kept, (home) => {
          const own = campaigns.of(home);
          const [was, now = {}, usual] = [earlier, view, own].map((each) => inFull(campaigns, each));
          const ruled = Object.entries(now).filter(([key, value]) => value !== was?.[key] && value !== usual?.[key]);
          if (ruled.length) campaigns.edit(home, { rulings: { ...own.rulings, ...Object.fromEntries(ruled) } });
          // What a creature had under its old name, it has under the new one too.
          if (namesIn(view) !== namesIn(earlier)) this.#merge(home, { library: earlierLibrary }, { library });
        });
      });
      if (problem) this.complain(problem.message);
    };
  }

  #watchVillains({ fight }: KeptFight): StepWatcher {
    let stamp = secretsStamp(fight.view({ logSize: 1 }));
    return (view) => {
      if (stamp === secretsStamp(view)) return;
      stamp = secretsStamp(view);
      const { problem } = checked(() => keepSecrets(this.campaigns, view));
      if (problem) this.complain(problem.message);
    };
  }

  /** Keeps with the fight's latest step what the `work` does to the campaign. */
  #record<Value>(kept: KeptFight, work: (home: KeptCampaign) => Value): Value {
    const home = this.campaigns.inUse(kept.item.value.system);
    const before = this.campaigns.of(home);
    const value = work(home);
    const after = this.campaigns.of(home);
    const edit = { campaign: home.id, before: apart(before, after), after: apart(after, before) };
    const step = String(kept.fight.view({ logSize: 1 }).logLast);
    this.fights.keep(kept, {
      edits: withValue(kept.item.value.edits ?? {}, step, before === after ? undefined : edit),
    });
    return value;
  }

  #replay({ item }: KeptFight, way: "undo" | "redo", step: number): void {
    const edit = item.value.edits?.[step];
    const campaign = edit && this.campaigns.get(edit.campaign);
    const [from, to] = way === "undo" ? [edit?.after, edit?.before] : [edit?.before, edit?.after];
    if (campaign) this.#merge(campaign, from, to);
  }

  /** Unless the campaign has had another change of the same thing. */
  #merge(item: KeptCampaign, from?: Partial<Rules>, to?: Partial<Rules>): void {
    const own = this.campaigns.of(item);
    const { merged, clashes } = mergeCampaigns(this.campaigns.tussle, [{ ...own, ...from }, own, { ...own, ...to }]);
    if (!clashes.length) this.campaigns.edit(item, merged);
  }
}

function namesIn({ creatures }: FightView): string {
  return creatures.map(({ name }) => name).join();
}

/** Without the entries that the `other` has too. */
function apart({ rulings, library }: Rules, other: Rules): Rules {
  return { rulings, library: mapShelves(library, (entries, shelf) => without(entries, other.library[shelf])) };
}
