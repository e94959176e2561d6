import { html } from "lit";
import { Directive, directive } from "lit/directive.js";
import { button, group } from "./controls.js";
import { dieFace, markedDie } from "./die.js";

type Pick = (face: number) => void;

/** Every face of a physical die, to tap the one that came up. */
export function faceGrid(sides: number, pick: Pick) {
  const faces = Array.from({ length: sides }, (_, place) => place + 1);
  return grid(
    faces.map((face) =>
      button(dieFace({ sides, face, kept: true }, String(face)), () => pick(face), { landing: face === 1 }),
    ),
  );
}

/** A d100 is thrown as two d10s, so it is tapped in as two, in either order. 00 and 0 make 100. */
class PercentileGrids extends Directive {
  readonly #digits: { tens?: number; units?: number } = {};

  render(pick: Pick) {
    const digits = this.#digits;
    const die = (place: "tens" | "units", suffix: string) =>
      Array.from({ length: 10 }, (_, digit) => {
        const press = () => {
          digits[place] = digit;
          if (digits.tens !== undefined && digits.units !== undefined) pick(10 * digits.tens + digits.units || 100);
        };
        const traits = { pressed: digits[place] === digit, landing: place === "tens" && digit === 0 };
        return button(markedDie(10, `${digit}${suffix}`), press, traits);
      });
    return [group("Tens", grid(die("tens", "0")), ""), group("Units", grid(die("units", "")), "")];
  }
}

export const percentileGrids = directive(PercentileGrids);

function grid(faces: unknown) {
  return html`<div class="faces" @keydown=${moveAmongFaces}>${faces}</div>`;
}

function moveAmongFaces(event: KeyboardEvent): void {
  const faces = [...(event.currentTarget as Element).querySelectorAll("button")];
  const columns = faces.filter((face) => face.offsetTop === faces[0]?.offsetTop).length;
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!stride) return;
  event.preventDefault();
  faces[faces.indexOf(event.target as HTMLButtonElement) + stride]?.focus();
}
