import { codeBlocks, readCodeBlock } from "./code-blocks.js";
import { attributeNames } from "./settings.js";

type Written = (name: string) => string | null | undefined;

/**
 * Puts a widget in every `div.tussle` and in the place of every `tussle` code block, now and later.
 * It looks at the whole page after each change, because a router such as Quartz's does not add the next page's
 * elements: it rewrites the old ones until they match.
 */
export function awakenPlaceholders(): void {
  const observer = new MutationObserver(awakenAll);
  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", ...["language", "settings", ...attributeNames].map((name) => `data-${name}`)],
  });
  awakenAll();

  function awakenAll(): void {
    for (const div of document.querySelectorAll<HTMLElement>("div.tussle")) awakenDiv(div);
    for (const block of codeBlocks()) awakenCodeBlock(block);
    observer.takeRecords(); // Those changes were this function's own.
  }
}

function awakenDiv(div: HTMLElement): void {
  if (div.isContentEditable) return;
  const widget = div.querySelector(":scope > tussle-widget") ?? newWidget();
  const encoded = new URLSearchParams(div.dataset.settings);
  configure(widget, (name) => div.getAttribute(`data-${name}`) ?? encoded.get(name));
  if (widget.parentNode) return;
  // The widget shows its children for as long as it has nothing better.
  widget.append(...div.childNodes);
  div.append(widget);
}

function awakenCodeBlock(block: HTMLElement): void {
  const { settings, mistake } = readCodeBlock(block);
  const widget = Object.assign(newWidget(), { mistake });
  configure(widget, (name) => settings.get(name));
  block.replaceWith(widget);
  widget.append(block);
}

/** It stands among paragraphs that no one will style for it, so the class gives it their margins. */
function newWidget(): HTMLElement {
  return Object.assign(document.createElement("tussle-widget"), { className: "tussle-in-text" });
}

function configure(widget: Element, written: Written): void {
  for (const name of attributeNames) {
    const value = written(name);
    if (!value) widget.removeAttribute(name);
    else if (value !== widget.getAttribute(name)) widget.setAttribute(name, value);
  }
}
