/**
 * Keeps what is typed or pasted into a field from the page's shortcuts. A page spares its own fields, but it cannot see
 * into a shadow root, so to it the "s" of "str" would mean "search".
 */
export function keepTypingInside(root: EventTarget): void {
  for (const type of ["keydown", "keypress", "keyup", "paste"]) {
    root.addEventListener(type, (event) => {
      const { key, ctrlKey, metaKey, target } = event as KeyboardEvent;
      const isCommand = ctrlKey || metaKey || key === "Escape" || key === "Tab";
      if (!isCommand && (target as Element).matches("input, textarea, select")) event.stopPropagation();
    });
  }
}
