import { css } from "lit";

export const libraryStyles = css`
  .shelves { display: flex; flex-wrap: wrap; border-bottom: 1px solid var(--edge); }
  .shelves button { flex: auto; padding-inline: 0.3em; border: 0; border-radius: 0; font-size: 0.9em; }
  .shelves [aria-pressed="true"] {
    background: none;
    box-shadow: inset 0 -3px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
  .news { padding: 0.5em 0.7em; border-inline-start: 3px solid var(--accent); background: var(--wash); font-size: 0.9em; }

  [data-dropping] { outline: 2px dashed var(--accent); outline-offset: 4px; }
  .pasted textarea { min-height: 4.5em; max-height: 10em; }

  .entries { border-top: 1px solid var(--hairline); }
  .entries > li { display: flex; align-items: start; gap: 6px; border-bottom: 1px solid var(--hairline); }
  .entries > li > :not(details) { flex: none; min-width: 4.7em; margin-top: 0.4em; font-size: 0.9em; }
  .entries summary { padding-block: 0.4em; font-size: 1em; line-height: 1.25; }
  .entries summary small { display: block; font-size: 0.8em; }
  .entries .tag { font-size: 0.65em; vertical-align: 0.15em; }
  .entries details > div { gap: 0.15em; font-size: 0.9em; }
  .entries details > div > :not(.trait) { margin-top: 0.35em; }
  .entries .known { display: flex; align-items: center; gap: 0.2em; min-height: var(--tap); color: var(--accent); }
  .fact { display: inline-block; }
  .prose { white-space: pre-line; }

  .grid { width: 100%; max-width: 30em; border-collapse: collapse; table-layout: fixed; }
  .grid :is(th, td) { padding: 0; }
  .grid th { font-size: 0.85em; font-weight: normal; }
  .grid th:first-child { padding-inline-start: 0.3em; text-align: start; }
  .grid thead th {
    position: sticky;
    top: 0;
    padding-block: 0.3em;
    background: var(--paper);
    box-shadow: inset 0 -1px var(--edge);
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.15;
    vertical-align: bottom;
  }
  .grid thead th::first-letter { text-transform: uppercase; }
  .grid tbody tr:nth-child(even) { background: color-mix(in srgb, var(--ink) 5%, var(--paper)); }
  .grid input {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    font-variant-numeric: tabular-nums;
    outline-offset: -2px;
    text-align: center;
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 0.3em;
  }
  .grid .changed { color: var(--accent); font-weight: 700; text-decoration: underline 2px; }
  .grid [aria-invalid="true"] { box-shadow: inset 0 0 0 2px var(--alarm); }
`;
