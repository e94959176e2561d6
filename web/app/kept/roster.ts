import { nameOf } from "../../../bindings/campaign/names.js";
import type {
  Creature,
  CreatureInput,
  CreatureView,
  FightView,
  SharedCreature,
  Step,
  Tussle,
} from "../../../bindings/index.js";
import { TussleError } from "../../../bindings/index.js";
import { campaignKey } from "../../../bindings/names.js";
import { isRecord } from "../../../bindings/request.js";
import { lineOver } from "../../widget/forms/sticking.js";
import { kindOf } from "../../widget/names.js";
import { checked } from "../../widget/problem.js";
import { sided } from "../../widget/sides.js";
import type { Campaigns } from "../campaigns/campaigns.js";
import { equip, neededBy, takeRules } from "../campaigns/fight-rules.js";
import { Collection } from "../storage/collection.js";
import type { Item } from "../storage/item.js";
import type { Store } from "../storage/store.js";
import type { Fights } from "./fights.js";
import type { KeptFight, Role } from "./kept-fight.js";

export type Character = Item<{ system: string; line: string }>;

/** The line with which a character enters a fight. */
export function enteringLine({ value }: Character): string {
  return sided(value.line, "party");
}

/** The characters that outlive a fight. Each is its stat line, which follows the fights that it is in. */
export class Roster extends Collection<Character["value"]> {
  constructor(
    store: Store,
    private readonly tussle: Tussle,
    private readonly fights: Fights,
    private readonly campaigns: Campaigns,
  ) {
    super(store, "character", isCharacter);
    fights.watchers.push((kept) => (view, record) => this.#follow(kept, view, record));
    campaigns.onRename = (system) => {
      for (const character of this.of(system)) this.#catchUp(character);
    };
  }

  /** In the order of the alphabet. */
  of(system: string): Character[] {
    return this.present.filter(({ value }) => value.system === system).sort((a, b) => a.name.localeCompare(b.name));
  }

  isRedundant({ value: { system, line } }: Character): boolean {
    return Boolean(this.#twinOf(system, line));
  }

  hasRival({ deleted, value: { system, line } }: Character): boolean {
    return !deleted && this.namesakesOf(system, nameOf(line)).length > 0;
  }

  #twinOf(system: string, line: string): Character | undefined {
    return this.namesakesOf(system, nameOf(line)).find((character) => this.isAt(character, line));
  }

  namesakesOf(system: string, name: string): Character[] {
    return this.of(system).filter(({ value }) => campaignKey(nameOf(value.line)) === campaignKey(name));
  }

  /** Keeps it, unless it is here already. Beside a namesake that differs, it is numbered. Throws if it is bad. */
  add(system: string, given: CreatureInput): Character {
    const { name, stats, notes } = this.tussle.readCreature(system, given);
    for (let number = 1; ; number++) {
      const numbered = number > 1 ? `${kindOf(name)} ${number}` : name;
      const { line } = this.tussle.readCreature(system, { name: numbered, stats, notes });
      const twin = this.#twinOf(system, line);
      if (twin || !this.namesakesOf(system, numbered).length) return twin ?? this.create(numbered, { system, line });
    }
  }

  /** With the entries of the library that it needs on another device. */
  packed({ value: { system, line } }: Character): Omit<SharedCreature, "kind"> {
    return { system, line, library: neededBy(this.tussle.system(system), line, this.campaigns.home(system).library) };
  }

  /** The character that a creature of a fight plays. */
  playedBy({ item }: KeptFight, { id }: CreatureView): Character | undefined {
    const character = this.get(item.value.cast[id]?.character ?? "");
    return character?.deleted ? undefined : character;
  }

  /** Makes a character of a creature in a fight. A namesake is taken for it, and any difference is then a dispute. */
  recruit(kept: KeptFight, creature: CreatureView): void {
    const { system } = kept.item.value;
    this.campaigns.adopt(system, neededBy(this.tussle.system(system), creature.line, kept.fight.library()));
    const [character = this.add(system, creature.line)] = this.namesakesOf(system, creature.name);
    const line = this.isAt(character, creature.line) ? character.value.line : creature.line;
    this.#cast(kept, creature, roleOf(character, creature, line));
  }

  /** Brings a character into a fight. Throws if its name is taken there, since the fight would rename it for good. */
  enter(kept: KeptFight, character: Character): Step {
    this.#catchUp(character);
    const { system, creatures } = kept.fight.view();
    const { name } = this.tussle.readCreature(system, character.value.line);
    if (creatures.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
      throw new TussleError("bad-value", "name", `This fight has another ${name}. Rename or remove that one first.`);
    }
    const before = new Set(creatures.map(({ id }) => id));
    equip(this.campaigns, kept.fight, character.value.line);
    const step = kept.fight.add(enteringLine(character), { routine: "default" });
    const creature = kept.fight.view().creatures.find(({ id }) => !before.has(id));
    if (creature) this.#cast(kept, creature, roleOf(character, creature));
    return step;
  }

  /** The creatures whose characters have changed outside this fight. Neither side follows until the table chooses. */
  disputes(kept: KeptFight, { creatures }: FightView): [CreatureView, Character][] {
    return creatures.flatMap((creature) => {
      const [character, role] = [this.playedBy(kept, creature), kept.item.value.cast[creature.id]];
      const agrees = (line: string) => character && this.isAt(character, line);
      return character && role && !agrees(role.line) && !agrees(creature.line) ? [[creature, character]] : [];
    });
  }

  /** Settles a dispute for the roster, in a step of the fight. */
  overruleFight(kept: KeptFight, { id }: CreatureView, character: Character): Step {
    const { fight } = kept;
    this.#catchUp(character);
    equip(this.campaigns, fight, character.value.line);
    const step = fight.edit(id, character.value.line, { routine: "default" });
    const view = fight.view({ logSize: 1 });
    // An edit keeps a side or a secrecy that the line does not state, so the two may still differ.
    const edited = view.creatures.find((creature) => creature.id === id);
    if (edited && step.status === "done")
      this.#cast(kept, edited, { ...roleOf(character, edited), since: view.logLast });
    return step;
  }

  /** Settles a dispute for the fight. Gives the way back. */
  overruleRoster(kept: KeptFight, creature: CreatureView, character: Character): () => void {
    const [{ value }, role] = [character, kept.item.value.cast[creature.id] as Role];
    const earlier = this.supersede(character, this.#edited(character, creature.line) ?? creature.line);
    this.#cast(kept, creature, roleOf(character, creature));
    return () => {
      this.setLine(this.get(character.id) ?? character, value.line);
      this.#cast(kept, creature, role);
      void this.store.erase(earlier);
    };
  }

  /** Gives the character as it was, which waits among the deleted. */
  supersede(character: Character, line: string): Character {
    const earlier = this.create(`${character.name} (before)`, character.value);
    this.setDeleted(earlier, true);
    this.setLine(character, line);
    return earlier;
  }

  /** Its fight of one: as it was left unless it has moved on, under today's rules. Absent if set aside or called off. */
  async sheetOf(character: Character): Promise<KeptFight | undefined> {
    this.#catchUp(character);
    const id = this.fights.sheetOf(character.id)?.id ?? "";
    const earlier = await this.fights.open(id);
    if (!earlier && this.fights.wasCalledOff(id)) return undefined;
    if (earlier && !isOutdated(earlier, character)) {
      checked(() => takeRules(this.campaigns, earlier.fight));
      return earlier;
    }
    const { value: fight, problem } = checked(() =>
      this.campaigns.newFight(character.value.system, [enteringLine(character)]),
    );
    if (!fight) {
      this.store.save(character, { fault: problem.message });
      return undefined;
    }
    const kept = earlier ? this.fights.follow(earlier.item, fight) : this.fights.draft(fight);
    const cast = fight.view().creatures.map((creature) => [creature.id, roleOf(character, creature)]);
    kept.item.name = character.name;
    this.fights.keep(kept, { sheetOf: character.id, cast: Object.fromEntries(cast) });
    return kept;
  }

  #cast(kept: KeptFight, { id }: CreatureView, role: Role): void {
    this.fights.keep(kept, { cast: { ...kept.item.value.cast, [id]: role } });
  }

  #follow(kept: KeptFight, view: FightView, record: string): void {
    const cast: Record<string, Role> = {};
    for (const [id, role] of Object.entries(kept.item.value.cast)) {
      const creature = view.creatures.find((each) => String(each.id) === id);
      if (!creature) cast[id] = { ...role, away: true };
      // An id that an undo has freed goes to the next newcomer, who is somebody else.
      else if (!role.away || JSON.parse(record).kind !== "step")
        cast[id] = this.#carry({ ...role, away: undefined }, creature, view);
    }
    if (Object.keys(kept.item.value.cast).length) this.fights.keep(kept, { cast });
  }

  #carry(role: Role, creature: CreatureView, { system, logLast }: FightView): Role {
    const { line, played, since = 0 } = role;
    const character = this.get(role.character);
    if (!character || creature.line === (played ?? line)) return role;
    if (logLast < since) return roleOf(character, creature, creature.line);
    if (!this.isAt(character, line))
      return this.isAt(character, creature.line) ? { ...roleOf(character, creature), since: logLast } : role;
    const edit = played && lineOver(this.tussle.system(system), creature, this.tussle.readCreature(system, played));
    this.setLine(character, (edit && this.#edited(character, edit)) || creature.line);
    return { ...roleOf(character, creature), since: role.since };
  }

  /** What an edit makes of the character, which keeps any stat that sticks and is not stated. */
  #edited({ value: { system, line: over } }: Character, edit: string): string | undefined {
    return checked(() => this.tussle.readCreatures(system, edit, { over })).value?.creatures[0]?.line;
  }

  /** Joining the party is no change, and an older fight may still know a maneuver by an older name. */
  isAt({ value: { system, line: own } }: Character, line: string): boolean {
    const entering = (each: string) =>
      checked(() => this.tussle.readCreature(system, sided(this.campaigns.renamedIn(system, each), "party")).line)
        .value ?? each;
    return own === line || entering(own) === entering(line);
  }

  /** One that was deleted or in a backup has missed the renames since. */
  #catchUp(character: Character): void {
    this.setLine(character, character.value.line);
  }

  setLine(character: Character, written: string): void {
    const { system, line: before } = character.value;
    const line = this.campaigns.renamedIn(system, written);
    const name = nameOf(line) === nameOf(before) ? character.name : nameOf(line);
    if (line !== before) this.change(character, { name, value: { system, line } });
  }
}

/** Never a sheet that holds anything which the roster lacks. */
function isOutdated({ fight, item }: KeptFight, character: Character): boolean {
  const [creature] = fight.view().creatures;
  if (!creature) return true;
  const role = item.value.cast[creature.id];
  return creature.line === (role?.played ?? role?.line) && role?.line !== character.value.line;
}

/** `line` is the one on which the two last agreed. */
function roleOf(character: Character, creature: Creature, line = character.value.line): Role {
  return { character: character.id, line, played: line === creature.line ? undefined : creature.line };
}

export function isCharacter(value: unknown): value is Character["value"] {
  return isRecord(value) && typeof value.system === "string" && typeof value.line === "string";
}
