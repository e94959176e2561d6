import { ASK_HEIGHT, HEIGHT } from "./messages.js";

/** Tells the page round this one how tall it is, whenever that changes. A height is no secret, so any page may hear. */
export function reportHeight(): void {
  const page = document.documentElement;
  const report = () =>
    parent.postMessage({ type: HEIGHT, height: Math.ceil(page.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(page);
  addEventListener("message", ({ data }) => data?.type === ASK_HEIGHT && report());
}
