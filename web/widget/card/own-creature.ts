import { lineFor, nameOf } from "../../../bindings/campaign/names.js";
import type { ActionDescriptor } from "../../../bindings/index.js";
import { upgradeLines } from "../../../bindings/old-lines.js";
import { renamedLine } from "../campaign/new-names.js";
import type { Host } from "../screen.js";
import type { Settings } from "../settings.js";
import { characterKey, erase, foeKey, orRefused, read, siteKey, write } from "../storage.js";
import type { Role } from "./role.js";

/** Thirty cards need not work out their odds at each keystroke. */
const PAUSE_MS = 300;

/** By storage key. It stands in where storage is refused, so that the cards of one page still agree. */
const unstored = new Map<string, string>();
/** Of the page's cards. A host stays when its card is made anew. */
const hosts = new Set<WeakRef<Host>>();
const known = new WeakSet<Host>();
let pause: ReturnType<typeof setTimeout> | undefined;

/** The reader's character, or their usual foe, which takes its role in the site's other cards of that game. */
export class OwnCreature {
  /** The reader has asked to enter one here, and has yet to. */
  isInvited = false;
  /** Absent unless this card has taken it. */
  name?: string;
  /** Its lines before each sitting of edits, the newest first, so that a what-if loses nothing. */
  earlier: string[] = [];
  /** Its editor has stayed open since the last edit. */
  isBeingEdited = false;
  readonly #key: string;
  readonly #earlierKey: string;
  /** Holds the address of the campaign that it was picked from, until it is edited. */
  readonly #sourceKey: string;
  /** The line on which this card and the site last agreed. */
  #line?: string;

  constructor(
    private readonly host: Host,
    system: string,
    readonly role: Role,
    private readonly lender: Settings["lender"],
  ) {
    const isCharacter = role.id === "actor";
    this.#key = isCharacter ? characterKey(system, 2) : foeKey(system);
    const name = `${isCharacter ? "character" : "foe"}:${system}`;
    this.#sourceKey = siteKey("picked", name);
    this.#earlierKey = siteKey("earlier", name);
    if (isCharacter) this.#upgrade(system);
    if (!known.has(host)) hosts.add(new WeakRef(host));
    known.add(host);
    addEventListener("storage", redrawCardsSoon);
  }

  /** Any edit of an actor makes it the reader's character, but a target is often changed for one card only. */
  get takesEdits(): boolean {
    return this.role.id === "actor" || this.isInvited || Boolean(this.#line);
  }

  /** Passes on an edit made in this card, or takes in one made elsewhere. */
  reconcile(maneuver: ActionDescriptor): void {
    const { role } = this;
    const draft = role.single(maneuver);
    const isEdited = draft?.touched && !draft.problem && role.showsOwn && draft.line !== this.#line;
    if (isEdited && this.takesEdits) this.adopt(draft.line);
    const kept = this.#kept();
    this.earlier = this.#earlier().filter((line) => line !== kept);
    if (kept === this.#line || (kept && !role.isOpen(maneuver))) return;
    this.isBeingEdited = false;
    this.#line = kept;
    role.recast(kept);
    this.name = kept && role.ownName;
  }

  /** One that is `picked` from the campaign follows it from then on. */
  adopt(line: string, { picked = false } = {}): void {
    const kept = this.#kept();
    if (kept && (picked || !this.isBeingEdited))
      keep(this.#earlierKey, JSON.stringify([...new Set([kept, ...this.#earlier()])]));
    this.isBeingEdited = true;
    this.#line = line;
    this.name = this.role.ownName;
    this.isInvited = false;
    keep(this.#key, line);
    keep(this.#sourceKey, picked ? this.lender?.address : undefined);
  }

  /** The line that it replaces joins the earlier ones. */
  goBackTo(line: string): void {
    this.role.recast(line);
    this.isBeingEdited = false;
    this.adopt(line);
    this.isBeingEdited = false;
  }

  forgetEarlier(): void {
    keep(this.#earlierKey, undefined);
  }

  reset(): void {
    this.role.recast();
    this.#line = undefined;
    this.name = undefined;
    keep(this.#key, undefined);
    keep(this.#sourceKey, undefined);
  }

  #earlier(): string[] {
    return orRefused(() => JSON.parse(recall(this.#earlierKey) ?? "[]").map(String)) ?? [];
  }

  #kept(): string | undefined {
    const line = recall(this.#key);
    const { lender } = this;
    if (!line || !lender) return line;
    const isPicked = lender.address && recall(this.#sourceKey) === lender.address;
    const picked = isPicked && lineFor(lender.campaign.creatures, { name: nameOf(line), count: 1 });
    return picked || renamedLine(this.host.tussle, lender.campaign, line);
  }

  #upgrade(system: string): void {
    const old = read(characterKey(system, 1));
    if (old === undefined || unstored.has(this.#key)) return;
    keep(this.#key, upgradeLines(this.host.tussle, system, old));
    if (!unstored.has(this.#key)) erase(characterKey(system, 1));
  }
}

function recall(key: string): string | undefined {
  return unstored.get(key) ?? read(key);
}

function keep(key: string, text: string | undefined): void {
  unstored.delete(key);
  if (text === undefined) erase(key);
  else if (!write(key, text)) unstored.set(key, text);
  redrawCardsSoon();
}

function redrawCardsSoon(): void {
  clearTimeout(pause);
  pause = setTimeout(() => {
    for (const reference of hosts) {
      const host = reference.deref();
      if (host) host.redraw();
      else hosts.delete(reference);
    }
  }, PAUSE_MS);
}
