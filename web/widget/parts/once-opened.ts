import { nothing } from "lit";
import { AsyncDirective, type ChildPart, directive } from "lit/async-directive.js";

class OnceOpened extends AsyncDirective {
  #details?: HTMLDetailsElement | null;
  #content: unknown;
  #hasOpened = false;

  render(content: unknown) {
    this.#content = content;
    this.#hasOpened ||= Boolean(this.#details?.open);
    return this.#hasOpened ? content : nothing;
  }

  override update({ parentNode }: ChildPart, [content]: [unknown]) {
    if (!this.#details) {
      this.#details = (parentNode as Element).closest("details");
      // `toggle` alone may come after the empty fold has been painted.
      for (const type of ["click", "toggle"]) this.#details?.addEventListener(type, this.#draw);
    }
    return this.render(content);
  }

  #draw = () => {
    if (this.#hasOpened) return;
    this.#hasOpened = true;
    this.setValue(this.#content);
  };
}

/** Draws the content of a `<details>` only from its first opening, as most are never opened. */
export const onceOpened = directive(OnceOpened);
