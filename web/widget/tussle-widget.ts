import { html, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators/property.js";
import { keyed } from "lit/directives/keyed.js";
import type { Result, Tussle } from "../../bindings/index.js";
import { Card } from "./card/card.js";
import { sharedEngine } from "./engine.js";
import type { Extension } from "./extension.js";
import { appAddress } from "./parts/app-link.js";
import { problemNote } from "./parts/notices.js";
import { checked } from "./problem.js";
import type { Host, Screen } from "./screen.js";
import { readSettings, settingNames } from "./settings.js";
import { Keeper } from "./table/keeping/keeper.js";
import { Table } from "./table/table.js";
import { widgetStyles } from "./tussle-widget.styles.js";
import { keepTypingInside } from "./typing.js";

/** A card if it names a maneuver, else a whole table. docs/embedding.md lists its attributes, events and parts. */
export class TussleWidget extends LitElement {
  static override styles = widgetStyles;

  @property() system?: string;
  @property() maneuver?: string;
  @property() maneuvers?: string;
  @property() actor?: string;
  @property() target?: string;
  @property() creatures?: string;
  @property() options?: string;
  @property() rulings?: string;
  @property() seed?: string;
  @property() app?: string;
  @property() keep?: string;
  /** What is wrong with the code block that this widget stands for. It is shown in place of a screen. */
  mistake?: string;

  protected extension?: Extension;

  #host?: Host;
  #screen?: Screen;
  /** Why there is no screen. */
  #failure?: string;
  #ready = false;
  #hadFocus = false;
  #focusRequest?: { key?: string };
  /** A new object each time, so that the same words are spoken again. */
  #announcement = { text: "" };

  /** The id of the game on show, which the reader may have changed from `system`. */
  get game(): string | undefined {
    return this.#screen?.system?.id;
  }

  protected override async firstUpdated(): Promise<void> {
    keepTypingInside(this.renderRoot);
    try {
      this.#host = this.#hostFor(await (this.extension?.tussle ?? sharedEngine()));
    } catch (error) {
      this.#failure = `Tussle could not start on this page. ${(error as Error).message}`;
    }
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (this.#host && (!this.#ready || settingNames.some((name) => changed.has(name)))) this.#openScreen(this.#host);
  }

  protected override render(): unknown {
    if (!this.#screen) return html`${problemNote(this.#failure)}<slot></slot>`;
    return html`
      <div class="frame" part="frame" @click=${this.#redraw} @input=${this.#redraw} @keydown=${this.#onKey}>
        ${keyed(this.#screen, this.#screen.render())}
        <div class="spoken" role="status">${keyed(this.#announcement, html`<p>${this.#announcement.text}</p>`)}</div>
      </div>`;
  }

  protected override updated(): void {
    this.#placeFocus();
    this.extension?.drawn(this.#screen);
    if (this.#host && !this.#ready) {
      this.#ready = true;
      this.#fire("tussle-ready");
    }
  }

  #hostFor(tussle: Tussle): Host {
    const announce = (text: string) => {
      this.#announcement = { text };
    };
    return {
      tussle,
      slots: this.extension?.slots,
      app: () => (this.extension ? undefined : appAddress(this.app)),
      announce,
      show: (screen) => {
        this.#screen?.close?.();
        this.#screen = screen;
      },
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
    this.#screen?.close?.();
    this.#screen = this.extension?.screen?.(host);
    this.#announcement = { text: "" };
    if (this.#screen) return;

    this.#failure = this.mistake;
    if (this.mistake) return;
    const settings = readSettings(this);
    const systems = host.tussle.systems();
    const system = settings.system ? systems.find(({ id }) => id === settings.system) : systems[0];
    if (!system) {
      this.#failure = `There is no system “${settings.system}”. Choose from: ${systems.map(({ id }) => id).join(", ")}.`;
      return;
    }
    const { value, problem } = checked(() =>
      settings.maneuver ? new Card(host, system, settings) : new Table(host, system, settings),
    );
    this.#screen = value;
    this.#failure = problem?.message;
    if (value instanceof Table && !this.extension) new Keeper(value, this, settings).begin({ resume: !this.#ready });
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

  #onKey = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    this.#screen?.dismiss();
    this.requestUpdate();
  };

  #fire(type: string, detail?: Result): void {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}
