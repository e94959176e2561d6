import type { Answer, Attempt, PhysicalDice, Question, Refusal, Result } from "../../../bindings/index.js";
import { checked, type Problem } from "../problem.js";
import type { Host } from "../screen.js";

type Answers = Record<string, Answer>;

/** One playing of a card, from its first die to its result and any second thoughts about it. */
export class Play {
  question?: Question;
  result?: Result;
  /** The latest answer was refused; `override` gives it anyway. */
  refusal?: Refusal & { override(): void };
  problem?: Problem;
  /** The answers at each question so far, to go back through. */
  #trail: Answers[] = [];

  constructor(
    private readonly host: Host,
    private attempt: Attempt,
    private readonly dice: PhysicalDice | undefined,
    private readonly nextSeed: () => number | undefined,
  ) {
    this.#run({});
  }

  get canGoBack(): boolean {
    return this.#trail.length > 1;
  }

  /** Answers the open question, or changes a choice of the result. */
  answer(key: string, answer: Answer): void {
    this.#run({ ...this.#trail.at(-1), [key]: answer });
  }

  back(): void {
    const [earlier = {}] = this.#trail.splice(-2);
    this.#run(earlier);
  }

  #run(answers: Answers): void {
    const { host, dice } = this;
    const { value: step, problem } = checked(() =>
      host.tussle.play(this.attempt, { dice, answers, seed: this.nextSeed() }),
    );
    this.problem = problem;
    this.refusal = undefined;
    if (!step) return;
    if (step.status === "refused") {
      const override = () => {
        this.attempt = { ...this.attempt, override: true };
        this.#run(answers);
      };
      this.refusal = { ...step, override };
      host.announce(step.reason);
      host.focus("override");
      return;
    }
    this.#trail.push(step.answers);
    this.question = step.status === "question" ? step.question : undefined;
    this.result = step.status === "done" ? step.result : undefined;
    if (this.result) host.report(this.result);
    else host.focus();
  }
}
