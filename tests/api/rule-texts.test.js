import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parseRuleTexts, readRuleTexts } from "../../scripts/build/rule-texts.js";
import { tussle } from "./support/engine.js";

const GAME = `# A game

## 1. The page

### Trips

| id | rule |
|---|---|
| X-TRIP-1 | Roll [any die] \\| flip a coin. [GX-1, X-GAME-2] |

## 2. The wider game

| id | rule |
|---|---|
| X-GAME-2 | Round down [always] |

| size | Small | Large |
|---|---|---|
| HP per inch | 1 | 2 |

## 3. Rulings

| id | question | ruling | switch |
|---|---|---|---|
| GX-1 | Who wins a tie? | The attacker. [X-TRIP-1] | \`tie\`: \`attacker\`, \`defender\` |
| GX-2 | And a draw? | Nobody. | |
`;

const shippedRules = () => readRuleTexts(fileURLToPath(new URL("../../docs/rules", import.meta.url)));

test("each row takes its source from its part and loses its tags, and other tables are skipped", () => {
  const expected = {
    "X-TRIP-1": { source: "page", text: "Roll [any die] | flip a coin." },
    "X-GAME-2": { source: "wider-game", text: "Round down [always]" },
    "GX-1": { source: "ruling", question: "Who wins a tie?", text: "The attacker." },
    "GX-2": { source: "ruling", question: "And a draw?", text: "Nobody." },
  };
  assert.deepEqual(parseRuleTexts({ "game.md": GAME }), expected);
  assert.deepEqual(parseRuleTexts({ "game.md": GAME.replaceAll("\n", "\r\n") }), expected);
});

test("a repeated id, a misshapen row and a row outside the three parts each fail with their line", () => {
  assert.throws(() => parseRuleTexts({ "a.md": GAME, "b.md": GAME }), /b\.md:9: X-TRIP-1 is defined twice/);
  const parse = (markdown) => () => parseRuleTexts({ "a.md": markdown });
  assert.throws(parse("## 1. The page\n| X-A-1 | one | two |"), /a\.md:2: X-A-1 must read/);
  assert.throws(parse("## 3. Rulings\n| GX-1 | Who wins? |"), /a\.md:2: GX-1 must read/);
  assert.throws(parse("## 1. The page\n## Notes\n| X-A-1 | one |"), /a\.md:3: X-A-1 stands outside/);
});

test("the project's own tables are read", () => {
  const rules = shippedRules();
  assert.deepEqual(rules["N-CORE-6"], { source: "page", text: "Equal totals: success (the attacker wins ties)." });
  assert.equal(rules["N-GAME-1"].source, "wider-game");
  assert.equal(rules["GN-6"].question, "Who wins a tied escape?");
});

test("every rule that a descriptor or an example's result cites has a text", () => {
  const cited = new Set();
  const collect = (key, value) => {
    if (key === "rule" && value) cited.add(value);
    return value;
  };
  for (const descriptor of tussle.systems()) {
    JSON.stringify(descriptor, collect);
    for (const { id: maneuver, example } of descriptor.maneuvers) {
      const { rules } = tussle.resolve({ system: descriptor.id, maneuver, ...example }, { seed: 7 });
      for (const rule of rules) cited.add(rule);
    }
  }
  const rules = shippedRules();
  assert.ok(cited.has("N-TRIP-3"));
  assert.deepEqual(
    [...cited].filter((id) => !(id in rules)),
    [],
  );
});
