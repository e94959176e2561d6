import assert from "node:assert/strict";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { writeLog } from "tussle";
import { assertRejects } from "./support/engine.js";
import { passTurn, perform, startFight } from "./support/fights.js";
import { hostileNames } from "./support/names.js";

test("the log is written as Markdown, as wikitext and as plain text", () => {
  const fight = startFight(["Brann; bab 4; str 16", "Wolf; legs 4"]);
  perform(fight, { maneuver: "trip", target: "Wolf" }, [10, 2]);
  passTurn(fight);
  passTurn(fight);
  const written = (title, round, step, detail) =>
    `${title}\n\n${round(1)}\n\n${step(1)}Brann trips Wolf, who falls Prone (17 against 6).
${detail}Brann, Trip 17: d20 shows 10, BAB +4, Strength +3
${detail}Wolf, Physical(Agi) 6: d20 shows 2, 4 legs +4
${step(2)}It is Wolf's turn.\n\n${round(2)}\n\n${step(3)}It is Brann's turn.\n${detail}Round 2 begins.\n`;
  assert.equal(
    writeLog(fight, "markdown"),
    written(
      "## Fight log",
      (n) => `### Round ${n}`,
      () => "- ",
      "  - ",
    ),
  );
  assert.equal(
    writeLog(fight, "wikitext"),
    written(
      "== Fight log ==",
      (n) => `=== Round ${n} ===`,
      () => "* ",
      "** ",
    ),
  );
  assert.equal(
    writeLog(fight, "text"),
    written(
      "Fight log",
      (n) => `Round ${n}`,
      (n) => `${n}. `,
      "   · ",
    ),
  );
  assert.doesNotMatch(writeLog(fight, "text", { dice: false }), /d20/);
  assertRejects(() => writeLog(fight, "html"), { field: "format", code: "bad-value" });
});

test("a long log is written whole, with its marks", () => {
  const fight = startFight();
  for (let i = 0; i < 520; i++) fight.nextTurn();
  perform(fight, { maneuver: "trip", actor: "Wolf", target: "Brann", override: true }, [10, 2]);
  const log = writeLog(fight, "text");
  assert.deepEqual(
    log.match(/^\d+/gm).map(Number),
    Array.from({ length: 521 }, (_, place) => place + 1),
  );
  assert.match(log, /^521\. .* \(Overridden\)$/m);
});

test("a name stays a name in each format", () => {
  const fight = startFight([]);
  for (const name of hostileNames) fight.add({ name });
  const { creatures, log } = fight.view({ logSize: 100 });
  assert.deepEqual(
    creatures.map(({ name }) => name),
    hostileNames,
  );
  const summaries = log.map(({ summary }) => summary);

  const tokens = markdownIt({ html: true, linkify: true }).parse(writeLog(fight, "markdown"), {});
  const items = tokens.filter(({ type, level }) => type === "inline" && level === 3);
  const read = items.map(({ children }) =>
    children.map(({ type, content }) => (type === "text" ? content : "<markup>")).join(""),
  );
  assert.deepEqual(read, summaries);

  const lines = writeLog(fight, "wikitext").match(/(?<=^\* ).*/gm);
  const markup = /[<>[\]{}|]|''|~~~|__|&(?!#\d+;)|\w:\S|ISBN|RFC|^[*#:;=]/;
  assert.deepEqual(
    lines.filter((line) => markup.test(line)),
    [],
  );
  assert.deepEqual(
    lines.map((line) => line.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))),
    summaries,
  );

  assert.doesNotMatch(writeLog(fight, "text"), /^\s*[-+=@]/m);
});
