/** A round of practice, and the student's answers so far. */
import type { Question, Round } from '../../../engine/debugger/practice.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
import { steppingApi } from '../../features/stepping/api.ts';

const QUESTIONS_PER_ROUND = 10;

export interface Verdict {
  readonly time: boolean;
  readonly order: boolean;
}

export const isVerdictCorrect = ({ time, order }: Verdict): boolean => time && order;

export class Quiz {
  /** The index of the current question; equal to the question count when the round is over. */
  index = $state(0);
  time = $state<number | null>(null);
  order = $state.raw<readonly string[]>([]);
  verdicts = $state.raw<readonly Verdict[]>([]);

  constructor(
    readonly source: ModelSource,
    readonly round: Round,
  ) {}

  get question(): Question | undefined {
    return this.round.questions[this.index];
  }

  get verdict(): Verdict | undefined {
    return this.verdicts[this.index];
  }

  get score(): number {
    return this.verdicts.filter(isVerdictCorrect).length;
  }

  get isAnswered(): boolean {
    return this.time !== null && this.order.length === this.question?.answer.order.length;
  }

  /** Appends `name` to `order`, or removes it if present. */
  toggleName(name: string): void {
    if (this.order.includes(name)) this.order = this.order.filter((other) => other !== name);
    else this.order = this.question?.kind === 'order' ? [...this.order, name] : [name];
  }

  check(): void {
    const answer = this.question?.answer;
    if (!answer || !this.isAnswered || this.verdict) return;
    const order = answer.order.every(({ name }, i) => name === this.order[i]);
    this.verdicts = [...this.verdicts, { time: this.time === answer.time, order }];
  }

  advance(): void {
    [this.index, this.time, this.order] = [this.index + 1, null, []];
  }
}

class Practice {
  quiz = $state.raw<Quiz | null>(null);
  readonly work = new CancellableTask<never>();
  /** The move index at which the latest round was requested to start. */
  from = 0;

  async startRound(source: ModelSource, from = 0): Promise<void> {
    this.from = from;
    const round = await this.work.run((taskOptions) =>
      steppingApi.practice({ subject: source, from, count: QUESTIONS_PER_ROUND }, taskOptions),
    );
    if (round) this.quiz = new Quiz(source, round);
  }
}

export const practice = new Practice();
