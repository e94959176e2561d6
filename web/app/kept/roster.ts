import type { Creature, CreatureView, FightView, Step, Tussle } from "../../../bindings/index.js";
import { checked } from "../../widget/problem.js";
import { Collection } from "../storage/collection.js";
import { type Item, isObject } from "../storage/item.js";
import type { Store } from "../storage/store.js";
import type { Fights } from "./fights.js";
import type { FightFacts, KeptFight, Role } from "./kept-fight.js";

export type Character = Item<{ system: string; line: string }>;

const ALONE = "alone:";

/** Whether it is the fight of one in which a character rests or levels up. */
export function isAlone({ id }: Item<FightFacts>): boolean {
  return id.startsWith(ALONE) && !id.includes("@");
}

/** The characters that outlive a fight. Each is its stat line, which follows the fights that it is in. */
export class Roster extends Collection<Character["value"]> {
  constructor(
    store: Store,
    private readonly tussle: Tussle,
    private readonly fights: Fights,
  ) {
    super(store, "character", isCharacter);
    fights.watchers.push((kept, view, record) => this.#follow(kept, view, record));
  }

  /** In the order of the alphabet. */
  of(system: string): Character[] {
    return this.present.filter(({ value }) => value.system === system).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Keeps a new character. Throws if its line is bad. */
  add(system: string, line: string): Character {
    const creature = this.tussle.readCreature(system, line);
    return this.create(creature.name, { system, line: creature.line });
  }

  /** The character that a creature of a fight plays. */
  playedBy({ item }: KeptFight, { id }: CreatureView): Character | undefined {
    const character = this.get(item.value.cast[id]?.character ?? "");
    return character?.deleted ? undefined : character;
  }

  /** Makes a new character of a creature in a fight. */
  recruit(kept: KeptFight, creature: CreatureView): void {
    const { system } = kept.item.value;
    this.tie(kept, creature, this.create(creature.name, { system, line: creature.line }));
  }

  /** Brings a character into a fight. */
  enter(kept: KeptFight, character: Character): Step {
    const before = new Set(kept.fight.view().creatures.map(({ id }) => id));
    const step = kept.fight.add(character.value.line, { routine: "default" });
    const creature = kept.fight.view().creatures.find(({ id }) => !before.has(id));
    if (creature) this.tie(kept, creature, character);
    return step;
  }

  /** From now on the character is as this creature is. */
  tie(kept: KeptFight, creature: CreatureView, character: Character): void {
    const role = { character: character.id, line: creature.line };
    this.fights.keep(kept, { cast: { ...kept.item.value.cast, [creature.id]: role } });
    this.#update(character, creature);
  }

  /** The creatures whose characters have changed outside this fight. Neither side follows until the table chooses. */
  disputes(kept: KeptFight, { creatures }: FightView): [CreatureView, Character][] {
    return creatures.flatMap((creature) => {
      const character = this.playedBy(kept, creature);
      const agreed = [kept.item.value.cast[creature.id]?.line, creature.line];
      return character && !agreed.includes(character.value.line) ? [[creature, character]] : [];
    });
  }

  /** Its fight of one: as it was left, unless the character has moved on since. Absent if it had to be set aside. */
  async alone(character: Character): Promise<KeptFight | undefined> {
    const { system, line } = character.value;
    const id = ALONE + character.id;
    const earlier = await this.fights.open(id);
    if (earlier && !this.#isOutdated(earlier, character)) return earlier;
    const { value: fight, problem } = checked(() => this.tussle.fight({ system, creatures: [line] }));
    if (!fight) {
      this.setAside(character, problem.message);
      return undefined;
    }
    const kept = earlier ? this.fights.follow(earlier.item, fight) : this.fights.draft(fight);
    // One that is set aside keeps its id.
    if (!this.store.get(id)) kept.item.id = id;
    kept.item.name = character.name;
    kept.item.value.cast = {};
    for (const creature of fight.view().creatures) this.tie(kept, creature, character);
    return kept;
  }

  /** Never one that holds anything which the roster lacks. */
  #isOutdated(kept: KeptFight, character: Character): boolean {
    const [creature, ...others] = kept.fight.view().creatures;
    if (!creature) return true;
    const inRoster = !others.length && creature.line === kept.item.value.cast[creature.id]?.line;
    return inRoster && creature.line !== character.value.line;
  }

  #follow(kept: KeptFight, { creatures }: FightView, record: string): void {
    const cast: Record<string, Role> = {};
    for (const [id, role] of Object.entries(kept.item.value.cast)) {
      const creature = creatures.find((each) => String(each.id) === id);
      if (!creature) cast[id] = { ...role, away: true };
      // An id that an undo has freed goes to the next newcomer, who is somebody else.
      else if (!role.away || JSON.parse(record).kind !== "step") cast[id] = this.#carry(role, creature);
    }
    if (Object.keys(kept.item.value.cast).length) this.fights.keep(kept, { cast });
  }

  #carry({ character: id, line }: Role, creature: CreatureView): Role {
    const character = this.get(id);
    if (!character || ![line, creature.line].includes(character.value.line)) return { character: id, line };
    this.#update(character, creature);
    return { character: id, line: creature.line };
  }

  #update(character: Character, { name, line }: Creature): void {
    if (line !== character.value.line) this.change(character, { name, value: { ...character.value, line } });
  }
}

function isCharacter(value: unknown): value is Character["value"] {
  return isObject(value) && typeof value.system === "string" && typeof value.line === "string";
}
