import { html, svg } from "lit";
import type { Die } from "../../../bindings/index.js";

/** On a 48-unit square: the outline, the edges seen from above, and where the number sits. */
interface Shape {
  outline: string;
  edges?: string;
  middle?: number;
}

const square: Shape = { outline: "M11 5h26q6 0 6 6v26q0 6-6 6H11q-6 0-6-6V11q0-6 6-6z" };
const round: Shape = { outline: "M24 3a21 21 0 100 42 21 21 0 000-42z" };
const hexagon = "M24 1l20 11.5v23L24 47 4 35.5v-23z";
const shapes: Record<number, Shape> = {
  4: { outline: "M24 3l22 39H2z", middle: 30 },
  6: square,
  8: { outline: hexagon, edges: "M24 1l20 34.5H4z", middle: 25 },
  10: { outline: "M24 2l21 19v8L24 46 3 29v-8z", edges: "M24 2l13 28-13 8-13-8zM3 29l8 1M45 29l-8 1M24 38v8" },
  12: {
    outline: "M24 2l13 4 8 11v14l-8 11-13 4-13-4-8-11V17l8-11z",
    edges: "M24 8l15 11-6 18H15L9 19zM24 2v6M45 17l-6 2M37 42l-4-5M11 42l4-5M3 17l6 2",
  },
  20: {
    outline: hexagon,
    edges: "M24 7l16 27H8zM24 1v6L4 12.5 8 34l-4 1.5M24 7l20 5.5L40 34l4 1.5M8 34l16 13 16-13",
    middle: 25,
  },
};

/** The spots of each face of a cube, numbered across a three-by-three grid. */
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function dieFace({ sides, face, kept }: Die, name = `d${sides}: ${face}${kept ? "" : ", dropped"}`) {
  return markedDie(sides, String(face), name, kept);
}

/** `text` is what the face bears, which on the tens of a d100 is "00" to "90". */
export function markedDie(sides: number, text: string, name = text, kept = true) {
  const shape = shapes[sides] ?? round;
  const mark =
    shape === square
      ? pips[Number(text) - 1]?.map(
          (spot) => svg`<circle cx=${14 + 10 * (spot % 3)} cy=${14 + 10 * Math.floor(spot / 3)} r="3.4" />`,
        )
      : svg`<text x="24" y=${shape.middle ?? 24} dy=".35em">${text}</text>`;
  return html`<svg class="die ${kept ? "" : "dropped"}" part="die" viewBox="0 0 48 48" role="img" aria-label=${name}>
    <path class="outline" d=${shape.outline} /><path class="edges" d=${shape.edges ?? ""} />${mark}
  </svg>`;
}
