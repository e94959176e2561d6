// The entry of tussle-frame.js, which fits each `iframe[data-tussle]` to the card in it.
import { ASK_HEIGHT, HEIGHT } from "./messages.js";

const frames = () => [...document.querySelectorAll<HTMLIFrameElement>("iframe[data-tussle]")];

addEventListener("message", ({ data, source }) => {
  if (data?.type !== HEIGHT || !(data.height > 0)) return;
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  if (frame) Object.assign(frame.style, { boxSizing: "content-box", height: `${data.height}px` });
});

for (const frame of frames()) frame.contentWindow?.postMessage({ type: ASK_HEIGHT }, "*");
