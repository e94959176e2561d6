import type {
  ActionDescriptor,
  Attempt,
  GameName,
  GoalDescriptor,
  PhysicalDice,
  PlanRequest,
  Remedy,
  Scalar,
  SharedCard,
  Stakes,
  SystemDescriptor,
} from "../../../bindings/index.js";
import { CreatureDraft } from "../forms/creature-draft.js";
import { type Options, OptionsDraft } from "../forms/options-draft.js";
import { Later } from "../later.js";
import { withValue } from "../lists.js";
import { bareCause, checked, type Problem, within } from "../problem.js";
import type { Gist, Host } from "../screen.js";
import { libraryOf, namedValues, type Settings, statLines, writeNamedValues } from "../settings.js";
import { AS_SENT, type CardHome } from "./card-home.js";
import type { CardPlan } from "./card-plan.js";
import { leftOutOf } from "./left-out.js";
import { OwnCreature } from "./own-creature.js";
import { ManeuverPicker } from "./picker.js";
import { Play } from "./play.js";
import { Repertoire } from "./repertoire.js";
import { Role } from "./role.js";

/** What can unfold on a card, one at a time. */
export type Drawer = "picker" | "invention" | "game" | "actor" | "target" | "options" | "plan";

/** One maneuver between two creatures, its odds, and a Roll button. */
export class Card {
  readonly actor: Role;
  readonly target: Role;
  /** The games to choose among: none, unless the page has left the whole card to the reader. */
  readonly games: GameName[];
  readonly repertoire: Repertoire;
  readonly plan: Later<CardPlan> = new Later((parts) => parts.plan(this.host));
  /** For making up a maneuver. */
  readonly workshop = new Later((parts) => parts);
  readonly lender: Settings["lender"];
  /** One for each role, in a page that may keep things. */
  readonly own: OwnCreature[];
  maneuver: ActionDescriptor;
  rulings: Record<string, Scalar>;
  drawer?: Drawer;
  /** Present while its drawer is open. */
  picker?: ManeuverPicker;
  play?: Play;
  /** The reader has said "Do it anyway", which holds until the attempt changes. */
  overridden = false;
  /** The attempt is settled without any die. */
  diceless = false;
  /** The gear with which a refused attempt would be allowed. */
  remedy?: Remedy;
  #tried?: Remedy;
  /** The attributes that its link has instead, while it is shown as something more, such as a chart. */
  sharedAs?: () => Record<string, string>;
  /** Each maneuver keeps its own options. */
  readonly #options = new Map<ActionDescriptor, OptionsDraft>();
  /** The attempt that the odds are for, as text. */
  #asked = "";
  #seed?: number;

  constructor(
    readonly host: Host,
    readonly system: SystemDescriptor,
    settings: Settings,
    private readonly home?: CardHome,
  ) {
    // A card of a published campaign plays by that one.
    const usual = settings.lender ? undefined : home;
    this.repertoire = new Repertoire(host.tussle, system, libraryOf(settings), usual?.library, home?.libraryEdited);
    const recalled = home?.recalled;
    // The maneuver that it was left at may be gone from the library.
    const isThere = this.repertoire.maneuvers.some(({ id }) => id === recalled?.maneuver);
    const start = {
      ...settings,
      ...recalled,
      ...(!isThere && { maneuver: settings.maneuver, options: settings.options }),
    };
    this.maneuver = this.repertoire.called(start.maneuver);
    const draft = (line: string) => new CreatureDraft(host.tussle, system, line, this.repertoire.setting);
    const creatures = () => settings.lender?.campaign.creatures ?? home?.creatures() ?? [];
    const user = (maneuver: ActionDescriptor) => this.repertoire.exampleUser(maneuver, creatures);
    this.actor = new Role("actor", statLines(start.actor), draft, this.maneuver, user);
    this.target = new Role("target", statLines(start.target), draft, this.maneuver);
    const { maneuver, actor, target, rulings, maneuvers, effects, library, lender } = settings;
    this.lender = lender;
    const open = maneuver === "any" && !(actor || target || rulings || maneuvers || effects || library || lender);
    this.games = open ? host.tussle.games() : [];
    this.rulings = { ...usual?.rulings, ...namedValues(settings.rulings, system.rulings) };
    this.#seed = settings.seed ? Number(settings.seed) : undefined;
    this.options.values = namedValues(start.options, this.maneuver.options);
    this.own = host.keeps() ? this.#roles.map((role) => new OwnCreature(host, system.id, role, lender)) : [];
    this.update();
    this.drawer = this.trouble?.drawer;
  }

  get options(): OptionsDraft {
    return this.#optionsOf(this.maneuver);
  }

  /** What stops the card from being rolled, and the drawer that shows it beside its field. */
  get trouble(): { message: string; drawer?: Drawer } | undefined {
    for (const role of this.#roles) {
      const problem = role.problem(this.maneuver);
      if (problem) return { message: problem.message, drawer: role.id };
    }
    const { problem, misfits } = this.options;
    const ruling = this.system.rulings.find(({ key }) => within(problem, `rulings.${key}`));
    if (problem && ruling) return { message: `${ruling.label}: ${bareCause(problem)}`, drawer: "options" };
    if (problem) return { message: problem.message, drawer: drawerFor(problem) };
    const [message] = misfits.values();
    return message ? { message, drawer: "options" } : undefined;
  }

  get gist(): Gist {
    const { trouble, remedy } = this;
    const { odds } = this.options;
    if (trouble) return { caveat: trouble.message };
    if (remedy) return { chance: remedy.success, caveat: `That is ${remedy.change}. ${odds?.reason}` };
    return odds?.allowed ? { chance: odds.success, leftOut: leftOutOf(odds) } : { caveat: odds?.reason };
  }

  /** The remedy whose gear is on show. */
  get tried(): Remedy | undefined {
    const tried = this.#tried;
    const role = tried && this[tried.role];
    return role && !role.showsOwn && role.single(this.maneuver)?.line === tried.line ? tried : undefined;
  }

  /** Those for which its maneuver is worth a plan. */
  get goals(): GoalDescriptor[] {
    return this.system.goals.filter(({ maneuvers }) => maneuvers.includes(this.maneuver.id));
  }

  /** Where a card of another game goes on from. */
  get seed(): string | undefined {
    return this.#seed?.toString();
  }

  /** The card as the reader has it now, for a link. */
  share(): SharedCard {
    const [actor, target] = this.#roles.map((role) => role.written(this.maneuver));
    const options = writeNamedValues(this.options.values);
    // Left out, a ruling that the reader has cleared would be the campaign's again.
    const cleared = this.system.rulings.flatMap(({ key, default: usual }) =>
      this.lender?.campaign.rulings[key] === undefined || usual === undefined ? [] : [[key, usual]],
    );
    const written = {
      ...AS_SENT,
      campaign: this.lender?.address,
      system: this.system.id,
      maneuver: this.maneuver.id,
      ...this.repertoire.written([this.maneuver.label, actor, target, options].join(), this.lender?.campaign.library),
      actor,
      target,
      options,
      rulings: writeNamedValues({ ...Object.fromEntries(cleared), ...this.rulings }),
      ...this.sharedAs?.(),
    };
    const attributes = Object.entries(written).filter((pair): pair is [string, string] => Boolean(pair[1]));
    return { kind: "card", attributes: Object.fromEntries(attributes) };
  }

  update(): void {
    for (const role of this.#roles) {
      for (const draft of role.drafts(this.maneuver)) draft.catchUp();
      role.adoptEdits();
      if (this.drawer === "picker") role.takeBack();
      if (role.isUncast(this.maneuver)) role.useExample(this.maneuver);
    }
    for (const own of this.own) {
      own.isInvited &&= this.drawer === own.role.id;
      own.reconcile(this.maneuver);
      own.isBeingEdited &&= this.drawer === own.role.id;
    }
    this.#follow();
    this.picker = this.drawer === "picker" ? (this.picker ?? new ManeuverPicker(this.host)) : undefined;
    this.picker?.update(this.repertoire.maneuvers, this.#asked, (maneuver) => this.#oddsOf(maneuver));
    if (this.drawer === "plan") this.plan.get()?.update(this.goals, this.trouble ? undefined : this.#planStart());
    const workshop = this.drawer === "invention" && !this.repertoire.draft && this.workshop.get();
    if (workshop) this.repertoire.invent(workshop.entryDraft);
  }

  dismiss(): void {
    if (this.drawer) this.host.focus(this.drawer === "invention" ? "picker" : this.drawer);
    else if (this.play?.question) this.cancel();
    this.drawer = undefined;
  }

  toggle(drawer: Drawer): void {
    this.drawer = this.drawer === drawer ? undefined : drawer;
  }

  pick(maneuver: ActionDescriptor): void {
    if (this.#showsExamplesOnly && !this.#oddsOf(maneuver)) for (const role of this.#roles) role.useExample(maneuver);
    this.maneuver = maneuver;
    this.dismiss();
  }

  /** One of the campaign's. */
  pickCreature(role: Role, line: string): void {
    role.recast(line);
    this.own.find((own) => own.role === role && own.takesEdits)?.adopt(line, { picked: true });
    this.dismiss();
  }

  /** For this card only: the reader's own creature keeps its gear. */
  tryOn(remedy: Remedy): void {
    this[remedy.role].borrow(remedy.line);
    this.#tried = remedy;
    this.host.focus("roll");
  }

  takeOff(remedy: Remedy): void {
    this[remedy.role].takeBack();
    this.host.focus(remedy.role);
  }

  setRuling(key: string, value: Scalar | undefined): void {
    this.rulings = withValue(this.rulings, key, value);
    this.home?.rulingEdited(key, value);
  }

  roll(dice?: PhysicalDice): void {
    const attempt = { ...this.#attempt(this.maneuver), override: this.overridden };
    this.drawer = undefined;
    this.play = new Play(this.host, attempt, dice, () => this.#nextSeed());
  }

  override(): void {
    this.overridden = true;
    this.roll();
  }

  cancel(): void {
    this.play = undefined;
    this.host.focus("own-dice");
  }

  /** Whatever changed the attempt, its odds are asked again and the old result goes. */
  #follow(): void {
    const attempt = () => JSON.stringify(this.#attempt(this.maneuver));
    if (attempt() === this.#asked) return;
    this.options.refresh();
    if (this.#asked) this.#remember();
    this.#asked = attempt();
    const trial = checked(() => this.host.tussle.play(this.#attempt(this.maneuver), { dice: "ask" })).value;
    this.diceless = trial?.status === "done" && !trial.result.rolls.length;
    const isRefused = this.options.valid && this.options.odds?.allowed === false;
    this.remedy =
      (isRefused && checked(() => this.host.tussle.remedy(this.#attempt(this.maneuver))).value) || undefined;
    this.play = undefined;
    this.overridden = false;
  }

  #remember(): void {
    const [actor, target] = this.#showsExamplesOnly ? [] : this.#roles.map(({ kept }) => kept);
    this.home?.remember({ maneuver: this.maneuver.id, actor, target, options: writeNamedValues(this.options.values) });
  }

  get #roles(): Role[] {
    return [this.actor, this.target];
  }

  get #showsExamplesOnly(): boolean {
    return !this.#roles.some((role) => role.hasOwn);
  }

  /**
   * Between the creatures on show. Absent if they make no valid attempt of it, or if they are only examples and the
   * rules refuse it, since picking it then brings its own.
   */
  #oddsOf(maneuver: ActionDescriptor): Stakes | undefined {
    const isUnseen = (role: Role) => role.cast(this.maneuver) === "none" && role.cast(maneuver) !== "none";
    const odds = checked(() => this.host.tussle.stakes(this.#attempt(maneuver))).value;
    return this.#roles.some(isUnseen) || (this.#showsExamplesOnly && !odds?.allowed) ? undefined : odds;
  }

  #planStart(): Omit<PlanRequest, "goal"> {
    const { system, actor, target: targets, options, rulings, library } = this.#attempt(this.maneuver);
    // Where the maneuver does without a target, the opponent has every default.
    const [target = "Opponent"] = [targets].flat();
    return { system, actor, target, options, rulings, library };
  }

  #optionsOf(maneuver: ActionDescriptor): OptionsDraft {
    const draft =
      this.#options.get(maneuver) ??
      new OptionsDraft((options, override) => this.host.tussle.odds({ ...this.#attempt(maneuver, options), override }));
    this.#options.set(maneuver, draft);
    return draft;
  }

  #attempt(maneuver: ActionDescriptor, options: Options = this.#optionsOf(maneuver).values): Attempt {
    return {
      system: this.system.id,
      maneuver: maneuver.id,
      actor: this.actor.lines(maneuver) ?? [],
      target: this.target.lines(maneuver),
      options,
      rulings: this.rulings,
      library: this.repertoire.setting.library,
    };
  }

  /** A seeded card starts at its seed and moves on, or every roll would be the same. */
  #nextSeed(): number | undefined {
    const seed = this.#seed;
    if (seed !== undefined) this.#seed = (seed + 1) % 2 ** 32;
    return seed;
  }
}

function drawerFor(problem: Problem): Drawer | undefined {
  return within(problem, "rulings") ? "options" : undefined;
}
