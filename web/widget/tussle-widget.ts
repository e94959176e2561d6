import { adoptStyles, html, LitElement, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators/property.js";
import { keyed } from "lit/directives/keyed.js";
import { takeUnseenCrash } from "../../bindings/crash.js";
import { type SystemDescriptor, type Tussle, TussleError } from "../../bindings/index.js";
import type { TussleEventMap } from "../../bindings/types/element.js";
import { borrow } from "./campaign/borrowing.js";
import { withNewNames } from "./campaign/new-names.js";
import { type CampaignSource, campaignSource } from "./campaign/source.js";
import { CardScreen } from "./card/card-screen.js";
import { Inline } from "./card/inline.js";
import { dropDoubleTaps } from "./double-taps.js";
import { arrival, FETCHING, mustWait, partsAtHand, sharedEngine, wholeParts } from "./engine.js";
import type { Extension } from "./extension.js";
import { appAddress } from "./parts/app-link.js";
import { problemNote } from "./parts/notices.js";
import { scrollToTops } from "./parts/scrolling.js";
import { checked } from "./problem.js";
import type { Gist, Host, Screen } from "./screen.js";
import { isKept, readSettings, type Settings, settingNames, viewMistake } from "./settings.js";
import { pressShortcut } from "./shortcuts.js";
import { widgetStyles } from "./tussle-widget.styles.js";
import { keepTypingInside } from "./typing.js";

/** The `campaign` attribute, and what has come of it. */
type Wanted = { written?: string; source?: CampaignSource };

/** A card if it names a maneuver, else a whole table. docs/embedding.md lists its attributes, events and parts. */
export class TussleWidget extends LitElement {
  static override styles = widgetStyles;

  @property() campaign?: string;
  @property() encounter?: string;
  @property() system?: string;
  @property() maneuver?: string;
  @property() maneuvers?: string;
  @property() effects?: string;
  @property() library?: string;
  @property() actor?: string;
  @property() target?: string;
  @property() creatures?: string;
  @property() options?: string;
  @property() rulings?: string;
  @property() seed?: string;
  /** Reflected, since the styles go by it. */
  @property({ reflect: true }) view?: string;
  @property() vary?: string;
  @property() watch?: string;
  @property() app?: string;
  @property() keep?: string;
  /** What is wrong with the code block that this widget stands for. It is shown in place of a screen. */
  mistake?: string;
  /** Of the app in a frame: where that frame is, so that each keeps a fight of its own. */
  place?: string;

  protected extension?: Extension;

  #host?: Host;
  #screen?: Screen;
  /** The screen is not that of the attributes. */
  #isStale = true;
  #inline?: Inline;
  /** Why there is no screen. */
  #failure?: string;
  #campaign: Wanted = {};
  /** What it is waiting for, in words. */
  #waiting?: string;
  #hasWholeStyles = false;
  /** About the campaign, above the screen. */
  #remarks: string[] = [];
  /** That the engine crashed under something that does not report it itself. It shows until the next tap. */
  #crash?: string;
  #ready = false;
  #hadFocus = false;
  #focusRequest?: { key?: string };
  /** A new object each time, so that the same words are spoken again. */
  #announcement = { text: "" };

  /** The id of the game on show, which the reader may have changed from `system`. */
  get game(): string | undefined {
    return this.#screen?.system?.id;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#host && this.watch) this.requestUpdate("watch", undefined);
  }

  /** A watcher that has left the page must not stay connected. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.watch) this.#screen?.close?.();
  }

  protected override async firstUpdated(): Promise<void> {
    keepTypingInside(this.renderRoot);
    dropDoubleTaps(this.renderRoot);
    this.renderRoot.addEventListener("click", this.#forgetCrash, { capture: true });
    try {
      this.#host = this.#hostFor(await (this.extension?.tussle ?? sharedEngine()));
    } catch (error) {
      this.#failure = `Tussle could not start on this page. ${(error as Error).message}`;
    }
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    this.#hadFocus = Boolean(focused);
    // Removing a button that has the focus would make the browser lay out the page in the middle of the redraw.
    if (this.#focusRequest && focused instanceof HTMLButtonElement) focused.blur();
    this.#isStale ||= Boolean(this.#waiting) || settingNames.some((name) => changed.has(name));
    if (changed.has("view")) this.#followView();
    const inline = this.#inline;
    if (inline && !inline.isAwake) {
      // Whatever asked for this update may have changed the chance.
      inline.gist = undefined;
      return;
    }
    if (this.#host && this.#isStale) this.#openScreen(this.#host);
    if (this.#screen) this.#updateScreen(this.#screen);
    // The reader may take an open card to another maneuver, which the sentence is not about.
    if (inline && !inline.isOpen) inline.gist = this.#gist();
  }

  protected override render(): unknown {
    if (!this.#inline) return this.#renderScreen();
    const written = readSettings(this);
    const mistake = this.mistake ?? viewMistake(written) ?? (this.#host && this.#failure);
    if (mistake) return html`<span class="inline" part="problem" role="alert">${mistake}</span> <slot></slot>`;
    return this.#inline.render(written.maneuver ?? "", () => this.#renderScreen());
  }

  #renderScreen(): unknown {
    if (this.#waiting) return html`<p part="waiting">${this.#waiting}</p><slot></slot>`;
    if (!this.#screen) return html`${problemNote(this.#failure)}<slot></slot>`;
    const remarks = [...this.#remarks, this.#crash ?? ""].join(" ").trim();
    return html`
      <div class="frame" part="frame" @click=${this.#redraw} @input=${this.#redraw} @keydown=${this.#onKey}>
        ${remarks ? html`<div class="remarks">${problemNote(remarks)}</div>` : nothing}
        ${keyed(this.#screen, this.#screen.render())}
        <div class="spoken" role="status">${keyed(this.#announcement, html`<p>${this.#announcement.text}</p>`)}</div>
      </div>`;
  }

  protected override updated(): void {
    this.#adoptWholeStyles();
    scrollToTops();
    this.#placeFocus();
    void arrival()?.then(this.#redraw);
    this.extension?.drawn(this.#screen);
    const isDrawn = this.#inline?.isOutOfView || !(this.#isStale || this.#waiting);
    if (this.#host && !this.#ready && isDrawn) {
      this.#ready = true;
      this.#fire("tussle-ready", null);
    }
  }

  /** The app's own styles must come after these, so it lists them itself. */
  #adoptWholeStyles(): void {
    const parts = this.#hasWholeStyles || this.extension ? undefined : partsAtHand();
    if (!parts) return;
    this.#hasWholeStyles = true;
    adoptStyles(this.renderRoot as ShadowRoot, [...TussleWidget.elementStyles, ...parts.styles]);
  }

  #followView(): void {
    this.#inline?.hostDisconnected();
    if (this.#inline) this.removeController(this.#inline);
    this.#inline = undefined;
    if (readSettings(this).view !== "inline") return;
    this.#inline = new Inline(this, {
      closed: () => {
        this.#isStale = true;
        this.requestUpdate();
      },
      drawAtOnce: () => {
        this.requestUpdate();
        this.performUpdate();
      },
    });
    this.addController(this.#inline);
  }

  #gist(): Gist | undefined {
    const gist = this.#screen?.gist;
    if (!gist) return this.#failure ? { caveat: this.#failure } : undefined;
    return { ...gist, caveat: [gist.caveat, ...this.#remarks].filter(Boolean).join(" ") || undefined };
  }

  /** If the engine crashes under what is open on the screen, that is closed. */
  #updateScreen(screen: Screen): void {
    this.#crash = takeUnseenCrash()?.message ?? this.#crash;
    const { problem } = checked(() => screen.update?.());
    if (!problem) return;
    this.#crash = problem.message;
    screen.dismiss();
    checked(() => screen.update?.());
  }

  #hostFor(tussle: Tussle): Host {
    const announce = (text: string) => {
      this.#announcement = { text };
    };
    return {
      tussle,
      app: () => (this.extension ? undefined : appAddress(this.app)),
      keeps: () => isKept(this.keep),
      announce,
      redraw: this.#redraw,
      focus: (key) => {
        this.#focusRequest = { key };
      },
      report: (result) => {
        announce([result.headline, ...result.notes].map(({ text }) => text).join(" "));
        this.#fire("tussle-result", result);
      },
    };
  }

  #openScreen(host: Host): void {
    const written = readSettings(this);
    const mistake = this.mistake ?? viewMistake(written);
    this.#isStale = false;
    this.#closeScreen();
    this.#screen = this.extension?.screen?.(host);
    this.#announcement = { text: "" };
    this.#remarks = [];
    this.#waiting = !this.#screen && !mistake && this.#awaitsCampaign(host) ? "Fetching the campaign…" : undefined;
    if (this.#screen || this.#waiting) return;

    this.#failure = mistake;
    if (mistake) return;
    // A card may have caught that something is still to come, and would show it as a fault.
    if (!mustWait(() => this.#openWritten(host, written))) return;
    this.#closeScreen();
    this.#waiting = FETCHING;
  }

  #closeScreen(): void {
    this.#screen?.close?.();
    [this.#screen, this.#failure] = [undefined, undefined];
  }

  #openWritten(host: Host, written: Settings): void {
    const { value, problem } = checked(() => {
      if (written.watch) return wholeParts().watcher(host, written.watch);
      const { settings: borrowed, remarks } = borrow(written, this.#campaign.source);
      const settings = withNewNames(host.tussle, borrowed);
      this.#remarks = remarks;
      const system = systemCalled(host.tussle, settings.system);
      const slots = this.extension?.slots;
      if (settings.maneuver || settings.view === "chart") return new CardScreen(host, system, settings, slots);
      const keeping = this.extension ? undefined : { element: this, written, resume: !this.#ready };
      return wholeParts().table(host, system, settings, slots, keeping);
    });
    this.#screen = value;
    this.#failure = problem && [...this.#remarks, problem.message].join(" ");
  }

  /** Whether it has yet to come. The screen opens when it has. */
  #awaitsCampaign({ tussle }: Host): boolean {
    const written = readSettings(this).campaign;
    if (written !== this.#campaign.written) {
      const wanted: Wanted = { written };
      this.#campaign = wanted;
      if (written) {
        void campaignSource(tussle, written).then((source) => {
          wanted.source = source;
          this.requestUpdate();
        });
      }
    }
    return Boolean(written && !this.#campaign.source);
  }

  /** Honours a screen's request, and rescues the focus when its element has gone. */
  #placeFocus(): void {
    const root = this.renderRoot;
    const focused = this.shadowRoot?.activeElement;
    const lost = this.#hadFocus && (!focused || focused.matches(":disabled"));
    if (!this.#focusRequest && !lost) return;
    const key = this.#focusRequest?.key;
    this.#focusRequest = undefined;
    const requested = key ? root.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`) : null;
    const target = requested?.offsetParent ? requested : root.querySelector<HTMLElement>("[data-landing]");
    target?.focus();
    // Typing then replaces what the field suggested.
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) target.select();
  }

  #redraw = () => this.requestUpdate();

  #forgetCrash = () => {
    this.#crash = undefined;
  };

  #onKey = (event: KeyboardEvent) => {
    pressShortcut(this.renderRoot, event);
    if (event.key !== "Escape") return;
    // Otherwise the key would close an inline card too.
    if (this.#inline && this.#screen?.covered) event.preventDefault();
    this.#screen?.dismiss();
    this.requestUpdate();
  };

  #fire<Type extends keyof TussleEventMap>(type: Type, detail: TussleEventMap[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}

function systemCalled(tussle: Tussle, name: string | undefined): SystemDescriptor {
  const games = tussle.games().map(({ id }) => id);
  // With one-game scripts, asking for another game is what fetches the whole.
  const named = name ? checked(() => tussle.system(name)).value : tussle.system(games[0] ?? "");
  if (named && (!name || named.id === name)) return named;
  const ids = games.join(", ");
  throw new TussleError("unknown-system", "system", `There is no system “${name}”. Choose from: ${ids}.`);
}
