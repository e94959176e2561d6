import { css } from "lit";

export const formStyles = css`
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(8.5em, 136px)), 1fr));
    gap: 0.6em;
  }
  .fields > .wide { grid-column: 1 / -1; }
  .field { min-width: 0; }
  /* Labels, controls and notes each line up across a row. */
  .fields > .field:not(.flag) {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    row-gap: 0;
  }
  .fields > :is(.flag, :not(.field)) { grid-row: span 3; }
  .fields > .flag:not(:has(small)) { align-self: center; }
  .label {
    display: flex;
    flex-wrap: wrap;
    align-content: end;
    align-items: baseline;
    gap: 0 0.4em;
    margin-bottom: 0.15em;
    font-size: 0.85em;
  }
  .label i { color: var(--muted); font-size: 0.85em; }
  .field > input, .field > select, .field > textarea { display: block; width: 100%; }
  .field > select { padding-inline: 0.4em; text-overflow: ellipsis; background: var(--paper); }
  .field > textarea { field-sizing: content; resize: vertical; }
  .suggesting { position: relative; display: flex; }
  .suggesting input { flex: 1; width: 0; border-start-end-radius: 0; border-end-end-radius: 0; }
  .suggesting select {
    width: var(--tap);
    border-inline-start: 0;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
    appearance: none;
    color: transparent;
  }
  .suggesting option { background: var(--paper); color: var(--ink); }
  .suggesting .icon {
    position: absolute;
    inset-inline-end: calc(var(--tap) / 2 - 0.55em);
    align-self: center;
    color: var(--accent);
    pointer-events: none;
  }
  .field small { display: block; margin-top: 0.2em; font-size: 0.75em; }
  .field .problem { margin-top: 0.2em; font-size: 0.85em; }
  .fields .stepper { max-width: none; }
  /* Below 16px, an iPhone zooms in on the field. */
  input, select, textarea { font-size: max(1em, 16px); }
  ::placeholder { color: var(--muted); font-style: italic; opacity: 1; }
  [aria-invalid="true"], .stepper:has([aria-invalid="true"]) { border-color: var(--alarm); }
  .wide > fieldset > legend {
    color: inherit;
    font-size: 0.85em;
    font-weight: normal;
    letter-spacing: normal;
    text-transform: none;
  }
  .ruling { border-bottom: 1px solid var(--hairline); }
  .ruling > .aside { margin-block: 0.25em; }
  .written { white-space: pre-line; }
`;
