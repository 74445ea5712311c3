import { currentRound } from '@openmic/manager';
import { Effort, type Progress, roleOf, type Show, Task, type TurnRecord } from '@openmic/protocol';
import { describeVerdict } from '../output/describe-show.ts';
import { clock } from './format.ts';
import type { Terminal } from './terminal.ts';
import { describeTimeLeft, secondsLeft } from './time-left.ts';

const activities: Partial<Record<Task, string>> = {
  [Task.PROFILE]: 'reading the room',
  [Task.OUTLINE]: 'outlining the set',
  [Task.RETRIEVE]: 'finding material',
  [Task.PITCH]: 'pitching jokes',
  [Task.WRITE]: 'writing',
  [Task.REVISE]: 'rewriting',
  [Task.COACH]: 'marking the delivery',
  [Task.REVIEW]: 'reviewing',
  [Task.RENDER]: 'voicing and filming',
};

/** Tells which agent is working, the words as they come, the round and the time left. */
export class LiveView implements Disposable {
  readonly #terminal: Terminal;
  readonly #timer: NodeJS.Timeout;
  #show: Show;
  #announced = '';
  #fraction: number | undefined;

  constructor(terminal: Terminal, show: Show) {
    this.#terminal = terminal;
    this.#show = show;
    this.#timer = setInterval(() => this.#drawStatus(), 500);
    this.update(show);
  }

  update(show: Show): void {
    const before = this.#show;
    this.#show = show;
    if (show.persona && !before.persona) this.#terminal.say(`    ${show.persona.speaker}`);
    if (show.outline && !before.outline)
      this.#terminal.say(`    《${show.outline.title}》 ${show.outline.flaw}`);
    const written = before.rounds[0]?.script ? undefined : show.rounds[0]?.script;
    // Above low effort, the words that came as they were written were only the draft.
    if (written && show.brief?.effort !== Effort.LOW) {
      this.#terminal.say('    The finished set:');
      this.#terminal.write(`${written.sections.flatMap(({ lines }) => lines).join('\n')}\n`);
    }
    for (const [index, { number, verdict }] of show.rounds.entries()) {
      if (verdict && !before.rounds[index]?.verdict)
        this.#terminal.say(`    Round ${number}: ${describeVerdict(verdict)}`);
    }

    const turn = show.openTurns[0];
    const heading = turn ? this.#describe(turn) : '';
    if (turn && heading !== this.#announced) {
      this.#fraction = undefined;
      this.#terminal.say(`${heading} (${this.#timeLeft()})`);
    }
    this.#announced = heading;
    this.#drawStatus();
  }

  progress({ words, fraction, notice }: Progress): void {
    if (words !== '') this.#terminal.write(words);
    if (notice !== '') this.#terminal.say(`    ${notice}`);
    this.#fraction = fraction ?? this.#fraction;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.#terminal.status('');
  }

  #describe({ task }: TurnRecord): string {
    const round =
      task === Task.RENDER ? '' : `Round ${currentRound(this.#show).number}/${this.#show.lastRound} · `;
    return `${round}${roleOf(task)}: ${activities[task]}`;
  }

  #timeLeft(): string {
    return describeTimeLeft(secondsLeft(this.#show, Date.now(), this.#fraction));
  }

  #drawStatus(): void {
    const turn = this.#show.openTurns[0];
    const done =
      turn?.task === Task.RENDER && this.#fraction !== undefined
        ? ` ${Math.floor(this.#fraction * 100)}%`
        : '';
    this.#terminal.status(
      turn
        ? `▸ ${this.#describe(turn)}${done} · ${clock((Date.now() - turn.sentAtMs) / 1000)} · ${this.#timeLeft()}`
        : '',
    );
  }
}
