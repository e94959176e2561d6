// What a test does on a page, in any of the browsers. Selectors reach into shadow roots, and wait for their element.
import { setTimeout as sleep } from "node:timers/promises";

/** Only there to end a hang. */
const PATIENCE_MS = 60_000;

const LOOKS = "color backgroundColor webkitTextFillColor fontStyle fontWeight fontSize textShadow textAlign cursor";

/** Runs in the page. */
function visible(selector, root = document) {
  return [...root.querySelectorAll("*")].flatMap((element) => [
    ...(element.matches(selector) && element.getClientRects().length ? [element] : []),
    ...(element.shadowRoot ? visible(selector, element.shadowRoot) : []),
  ]);
}

export function onPage(browser) {
  /** Runs a function in the page until it gives something. A page that is being left may fail it meanwhile. */
  async function until(script, argument) {
    const withHelper = new Function("argument", `${visible}; return (${script})(argument)`);
    let failure;
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
      const value = await browser.run(withHelper, argument).catch((error) => {
        failure = error;
      });
      if (value) return value;
    }
    throw failure ?? new Error(`The page never satisfied ${script} with ${JSON.stringify(argument)}.`);
  }

  return {
    until,
    textOf: (selector) => until((wanted) => visible(wanted)[0]?.textContent, selector),

    /** The size and the styles of an element and of all that is in it. */
    looksOf: (selector) =>
      until(
        ([wanted, properties]) => {
          const [top] = visible(wanted);
          return [top, ...top.querySelectorAll("*")].map((element) => {
            const { width, height } = element.getBoundingClientRect();
            const styles = properties.map((name) => getComputedStyle(element)[name]).join();
            return { width: Math.round(width), height: Math.round(height), styles };
          });
        },
        [selector, LOOKS.split(" ")],
      ),

    /** With the mouse, so that whatever covers the control fails the test. */
    async tap(name) {
      const [x, y] = await until((wanted) => {
        const named = (control) => (control.getAttribute("aria-label") ?? control.textContent.trim()) === wanted;
        const control = visible("a, button:enabled").find(named);
        control.scrollIntoView({ block: "center", behavior: "instant" });
        const [{ left, top, width, height }] = control.getClientRects();
        return [left + width / 2, top + height / 2].map(Math.round);
      }, name);
      await browser.click(x, y);
    },
  };
}
