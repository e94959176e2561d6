import { css } from "lit";

export const formStyles = css`
  .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(8.5em, 136px)), 1fr)); gap: 0.6em; }
  .options { display: flex; flex-wrap: wrap; align-items: end; gap: 0.6em 6px; }
  .options > .wide { width: 100%; }
  .options > .field { width: 9.5em; }
  .fields > .wide { grid-column: 1 / -1; }
  .field { min-width: 0; }
  .fields > .flag { align-self: end; }
  .label { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.4em; margin-bottom: 0.15em; font-size: 0.85em; }
  .label i { color: var(--muted); font-size: 0.85em; }
  .field > input, .field > select, .field > textarea { display: block; width: 100%; }
  .field > select { padding-inline: 0.4em; background: var(--paper); }
  .field > textarea { field-sizing: content; resize: vertical; }
  .field small { display: block; margin-top: 0.2em; font-size: 0.75em; }
  .field .problem { margin-top: 0.2em; font-size: 0.8em; }
  .fields .stepper { max-width: none; }
  /* Below 16px, an iPhone zooms in on the field. */
  input, select, textarea { font-size: max(1em, 16px); }
  ::placeholder { color: var(--muted); font-style: italic; opacity: 1; }
  [aria-invalid="true"], .stepper:has([aria-invalid="true"]) { border-color: var(--alarm); }
  .ruling { border-bottom: 1px solid var(--hairline); }
`;
