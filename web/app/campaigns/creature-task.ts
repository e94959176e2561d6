import { nothing } from "lit";
import { changesBetween, withCreatures } from "../../../bindings/campaign/changes.js";
import { MOST } from "../../../bindings/campaign/file.js";
import { mergedLine } from "../../../bindings/campaign/line-merge.js";
import { hasField, lineFor, nameOf } from "../../../bindings/campaign/names.js";
import { CREATURES, latestNames } from "../../../bindings/campaign/renames.js";
import { withMentionsRenamed, withoutUser } from "../../../bindings/campaign/users.js";
import { type Campaign, campaignForPlayers } from "../../../bindings/index.js";
import { CreatureDraft } from "../../widget/forms/creature-draft.js";
import { creatureEditor } from "../../widget/forms/creature-editor.js";
import { Intake } from "../../widget/intake/intake.js";
import { filtered } from "../../widget/library/shelves.js";
import { button, enterConfirms, group, pinned } from "../../widget/parts/controls.js";
import { type Character, enteringLine } from "../kept/roster.js";
import type { Desk, Task } from "./desk.js";
import { rulesOf } from "./kept-campaign.js";
import { restedLine } from "./party.js";

const MOST_NAMED = 5;

/** Adds as many creatures to the campaign as are written, pasted or dropped. */
export function newCreaturesTask(desk: Desk): Task {
  const { app, campaign, system } = desk;
  const taken = campaign.creatures.map(nameOf);
  const intake = new Intake(desk.host, system, rulesOf(campaign), {
    id: "creature",
    noun: "creature",
    verb: "Save",
    taken,
    limit: { holder: "A campaign", most: MOST.creatures, present: () => desk.campaign.creatures.length },
    add(creatures) {
      const lines = creatures.map((creature) => app.tussle.readCreature(system.id, creature).line);
      const whom = lines.length > MOST_NAMED ? `${lines.length} creatures` : lines.map(nameOf).join(", ");
      desk.finish({ creatures: [...desk.campaign.creatures, ...lines] }, `Saved ${whom}.`);
    },
  });
  const fromRoster = () => {
    const absent = app.roster.of(system.id).filter(({ name }) => !taken.includes(name));
    const pills = absent.map((character) =>
      button(character.name, () => intake.setText(enteringLine(character)), { look: "pill" }),
    );
    return pills.length ? group("From the roster", pills) : nothing;
  };
  return { title: "New creature", render: () => intake.render({ offers: fromRoster() }) };
}

/** Edits one of the campaign's creatures. Where that stands for a character of the roster, it edits the character too. */
export class CreatureTask implements Task {
  readonly title: string;
  readonly #draft: CreatureDraft;
  /** The creature as the form first showed it. */
  readonly #opened: string;
  /** The entries and encounters that are secret only while this creature is in the campaign. */
  readonly #secrets: { part: string; name: string }[];

  constructor(
    private readonly desk: Desk,
    private readonly original: string,
  ) {
    const { app, campaign } = desk;
    this.#opened = this.#present.line;
    this.title = `Edit ${nameOf(this.#opened)}`;
    this.#draft = new CreatureDraft(app.tussle, desk.system, this.#opened, rulesOf(campaign));
    const open = (each: Campaign) => campaignForPlayers(app.tussle, each);
    const exposed = hasField(original, "hidden") ? changesBetween(open(campaign), open(this.#removed)) : [];
    this.#secrets = exposed.flatMap(({ part, before, after }) =>
      before ? [] : { part, name: (after as { name: string }).name },
    );
  }

  /** Another tab may have changed it since the form was opened. */
  get #present() {
    const { app, item, campaign } = this.desk;
    const listed = lineFor(campaign.creatures, { name: nameOf(this.original), count: 1 }) ?? this.original;
    const character = app.roster.listedAs(item.id, listed);
    return { listed, character, line: character ? enteringLine(character) : listed };
  }

  get #removed(): Campaign {
    const { campaign } = this.desk;
    const others = campaign.creatures.filter((other) => nameOf(other) !== nameOf(this.original));
    // Once it is gone, nothing would keep its name out of the players' file.
    const isHidden = hasField(this.original, "hidden");
    const library = isHidden ? withoutUser(campaign.library, nameOf(this.original)) : campaign.library;
    return withCreatures({ ...campaign, library }, others);
  }

  render(): unknown {
    const draft = this.#draft;
    const label = `Save ${draft.creatures.length > 1 ? `${draft.creatures.length} creatures` : draft.name}`;
    return enterConfirms([
      creatureEditor(draft, "creature", []),
      this.#otherDeeds(),
      pinned(button(label, () => this.#save(), { look: "primary", disabled: Boolean(draft.problem) })),
    ]);
  }

  #otherDeeds(): unknown {
    const { desk } = this;
    const { app, campaign } = desk;
    const { listed, character } = this.#present;
    const name = nameOf(listed);
    const inRoster = character ?? app.roster.namesakesOf(campaign.system, name)[0];
    const keep = () =>
      app.roster.setLine(app.roster.add(campaign.system, listed), undefined, { campaign: desk.item.id, listed });
    const recruit = () => desk.attempt(keep, `${name} has joined the roster.`);
    const secrets = this.#secrets.map((secret) => secret.name).join(", ");
    const remove = () => desk.finish(this.#removed, `Removed ${name}.`);
    const removeAll = () => desk.finish(this.#withoutSecrets(this.#removed), `Removed ${name}, with ${secrets}.`);
    return group(name, [
      inRoster ? nothing : button("Keep in the roster", recruit),
      secrets
        ? [button(`Remove, with ${secrets}`, removeAll), button("Remove, and let the players see those", remove)]
        : button("Remove", remove),
    ]);
  }

  #withoutSecrets({ creatures, encounters, library }: Campaign): Partial<Campaign> {
    const isOpen = ({ name }: { name: string }, part: string) =>
      !this.#secrets.some((secret) => secret.part === part && secret.name === name);
    return {
      creatures,
      encounters: encounters.filter((each) => isOpen(each, "encounters")),
      library: filtered(library, isOpen),
    };
  }

  #save(): void {
    const { app, campaign } = this.desk;
    const { tussle, roster } = app;
    const { system } = campaign;
    const { listed: earlier, character, line: present } = this.#present;
    const [typed = "", ...others] = this.#draft.creatures.map(({ line }) => line);
    const played = mergedLine(tussle, system, [this.#opened, present, typed]);
    const listed = character ? restedLine(tussle, system, { played, listed: earlier, written: played }) : played;
    const lines = [listed, ...others];
    const place = campaign.creatures.indexOf(earlier);
    const creatures = place < 0 ? [...campaign.creatures, ...lines] : campaign.creatures.toSpliced(place, 1, ...lines);
    const [from, to] = [nameOf(earlier), nameOf(listed)];
    const renamed = latestNames([...(campaign.renamed ?? []), { shelf: CREATURES, from, to }]);
    const following = place >= 0 && from !== to && { ...withMentionsRenamed(campaign, from, to), renamed };
    const editCharacter = (edited: Character) => {
      const before = edited.value;
      roster.setLine(edited, played, { listed });
      return () => roster.setLine(edited, before.line, before);
    };
    const text = `Saved ${lines.map(nameOf).join(", ")}.`;
    this.desk.finish({ ...following, creatures }, text, character && (() => editCharacter(character)));
  }
}
