import { html } from "lit";
import encodeQR from "qr";

/** Version 40, the largest, at the lowest level of error correction. */
export const QR_CAPACITY = 2953;
/** Version 30. Past it, a module is too small on a phone's screen for another phone to read with ease. */
export const QR_COMFORT = 1732;

/** Dark on light in either theme, since many scanners read no other. */
export function qrCode(link: string) {
  const rows = encodeQR(link, "raw", { ecc: "low", border: 4 });
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="qr" role="img" aria-label="QR code" viewBox="0 0 ${rows.length} ${rows.length}">
    <path d=${path} />
  </svg>`;
}
