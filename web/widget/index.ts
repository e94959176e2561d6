import { awakenPlaceholders } from "./placeholders.js";
import { TussleWidget } from "./tussle-widget.js";

// A page may load the script twice; the first copy serves the whole page.
if (!customElements.get("tussle-widget")) {
  customElements.define("tussle-widget", TussleWidget);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", awakenPlaceholders);
  else awakenPlaceholders();
}
