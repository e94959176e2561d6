import { placingNames, settingNames } from "./settings.js";

const placeholder = "div.tussle";
const names = [...settingNames, ...placingNames];

/** Puts a widget in every `div.tussle`, now and later, for hosts that strip custom elements. */
export function awakenPlaceholders(): void {
  awakenWithin(document.documentElement);
  new MutationObserver((mutations) => {
    for (const { type, target, addedNodes } of mutations) {
      if (type === "attributes" && target instanceof Element && target.matches(placeholder)) awaken(target);
      for (const node of addedNodes) if (node instanceof Element) awakenWithin(node);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["class", ...names.map((name) => `data-${name}`)],
  });
}

function awakenWithin(root: Element): void {
  if (root.matches(placeholder)) awaken(root);
  for (const div of root.querySelectorAll(placeholder)) awaken(div);
}

function awaken(div: Element): void {
  const widget = div.querySelector(":scope > tussle-widget") ?? document.createElement("tussle-widget");
  for (const name of names) {
    const value = div.getAttribute(`data-${name}`);
    if (value === null) widget.removeAttribute(name);
    else widget.setAttribute(name, value);
  }
  if (widget.parentNode) return;
  // The widget shows its children for as long as it has nothing better.
  widget.append(...div.childNodes);
  div.append(widget);
}
