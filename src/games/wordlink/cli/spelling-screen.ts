import type { Context } from '../../../cli/context.js';
import { INK, type Ink, type Paint, textCell } from '../../../core/layout.js';
import { isBlank } from '../../../core/lines.js';
import { escapeControls } from '../../../core/text.js';
import { isStop } from '../../../engine/play/game.js';
import type { LineSource, Watcher } from '../../../engine/play/recorded-game.js';
import { isInteractive } from '../../../node/host.js';
import type { Speaker } from '../../../node/speech.js';
import { clearScreen, isEnterOrSpace, waitForKey } from '../../../terminal/cover.js';
import type { Frontend } from '../../../terminal/frontend.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { childWordsOf } from '../../../words/child-words.js';
import type { Card } from '../presenter/junior-view.js';
import type { MarkedLetter } from '../presenter/marked-letters.js';
import { type SpellingEnd, SpellingPresenter, type SpellingView } from '../presenter/spelling.js';
import type { Cue, WordLink } from '../records.js';
import type { RecordedSpelling } from '../spelling/setup.js';
import { goalStars } from '../wording.js';
import { listWords, withPicture } from './junior-narrator.js';

/** PowerShell takes seconds to start. */
const FIRST_WORD_MS = 8000;

export interface SpellingStyle {
  readonly paint: Paint;
  /** A plain screen has no pictures or stars. */
  readonly isPlain: boolean;
  readonly speaker: Speaker | undefined;
}

/** Draws a spelling game in a terminal, a turn at a time. Through a pipe, each word is shown and nothing is covered. */
export class SpellingScreen implements Frontend<WordLink> {
  readonly presenter: SpellingPresenter;
  private readonly isAtTerminal: boolean;
  private hasBeenHeard = false;

  constructor(
    private readonly recorded: RecordedSpelling,
    private readonly style: SpellingStyle,
    private readonly prompter: Prompter,
    private readonly context: Context,
  ) {
    this.isAtTerminal = isInteractive(context.io.host);
    const canHear = (): boolean => this.isAtTerminal && style.speaker?.isWorking === true;
    this.presenter = new SpellingPresenter(recorded, childWordsOf(context.shelf), canHear);
  }

  readonly cueNow = (): Cue | undefined => (this.isAtTerminal ? this.presenter.cue : undefined);

  during(play: () => Promise<void>): Promise<void> {
    return play().finally(() => this.prompter.release());
  }

  readonly nextLine: LineSource = async () => {
    const { presenter, prompter } = this;
    const { io } = this.context;
    for (let hasJustLooked = false; ;) {
      const view = presenter.view();
      clearScreen(io);
      // Through a pipe the word stays in sight, so the frame that covers it would say nothing new.
      if (this.isAtTerminal || !hasJustLooked) io.out.lines(this.frame(view));
      if (view.spoken !== undefined && !hasJustLooked && !(await this.say(view.spoken))) continue;
      hasJustLooked = view.step === 'look';
      if (hasJustLooked) {
        const stop = this.isAtTerminal ? await waitForKey(io, prompter, isEnterOrSpace) : undefined;
        if (stop !== undefined) return stop;
        presenter.act({ kind: 'submit' });
        continue;
      }
      const line = await prompter.askForMove('> ', Infinity);
      if (isStop(line)) return line;
      // If the voice has failed meanwhile, the child was guessing, and must first see the word.
      if (line !== undefined && !isBlank(line) && presenter.view().step !== 'look') return line;
    }
  };

  readonly watch: Watcher<WordLink> = async (record) => {
    const { io } = this.context;
    this.presenter.watch(record);
    if (record.type !== 'end') return;
    clearScreen(io);
    this.style.speaker?.hush();
    await this.style.speaker?.finish();
    io.out.lines(this.farewell(this.presenter.end()));
  };

  /** False if the voice turns out not to work. Only the first word is waited for, to find that out. */
  private async say(word: string): Promise<boolean> {
    const { speaker } = this.style;
    speaker?.hush();
    speaker?.say(word);
    if (!this.hasBeenHeard) await speaker?.untilSilent(FIRST_WORD_MS);
    return (this.hasBeenHeard = speaker?.isWorking === true);
  }

  private frame(view: SpellingView): string[] {
    const { paint, isPlain } = this.style;
    const { step, shown, picture, miss, done, goal } = view;
    const stars = isPlain ? '' : `${goalStars(done, goal, paint)} `;
    const tell = (text: string, ink: Ink = INK.plain): string =>
      paint(ink, this.presenter.withoutAnswer(text));
    const word = [isPlain ? undefined : picture, shown && paint(INK.accent, shown)]
      .filter(Boolean)
      .join('  ');
    const instructions = {
      look: [
        'Look at this word.',
        this.isAtTerminal ? 'Press Enter to cover it.' : 'Now spell it.',
      ],
      spell: [view.spoken ? 'Spell what you hear.' : 'Now spell it.', helpFor(view)],
      retry: ['Not yet! Try once more.', helpFor(view)],
      copy: ['Here it is. Copy it.', 'Type /quit to stop.'],
    } as const;
    const [instruction, aside] = instructions[step];
    return [
      `${tell(textCell(this.recorded.setup.name ?? 'WordLink'), INK.strong)}   ${stars}${done}/${goal}`,
      '',
      ...(view.praise ? [tell(view.praise, INK.good)] : []),
      ...(done > 0 ? [this.chainLine(view) || tell('A new chain starts here.'), ''] : []),
      tell(instruction, INK.strong),
      '',
      ...(word === '' ? [] : [`    ${word}`, '']),
      ...(miss && step === 'retry' ? [...this.marks(miss), ''] : []),
      tell(aside, INK.quiet),
    ];
  }

  /** Empty at the start of a chain. */
  private chainLine({ chain, letter }: SpellingView): string {
    if (letter === null) return '';
    const words = chain.map((card) => withPicture(card, this.style.isPlain));
    return [...words, this.style.paint(INK.highlight, letter)].join(' - ');
  }

  /** The letters, and under each its mark, so that it reads without colour too. */
  private marks(miss: readonly MarkedLetter[]): string[] {
    const { paint, isPlain } = this.style;
    const signs = { right: isPlain ? '+' : '✓', wrong: 'x', gap: '?' };
    const row = (textOf: (marked: MarkedLetter) => string): string =>
      `    ${miss.map((marked) => paint(marked.mark === 'right' ? INK.good : INK.bad, textOf(marked))).join(' ')}`;
    return [row(({ letter }) => escapeControls(letter) || '_'), row(({ mark }) => signs[mark])];
  }

  private farewell({ praise, right, practise }: SpellingEnd): string[] {
    const list = (label: string, cards: readonly Card[]): string[] =>
      cards.length === 0
        ? []
        : [
            '',
            ...listWords(
              label,
              cards.map((card) => withPicture(card, this.style.isPlain)),
            ),
          ];
    return [
      this.style.paint(INK.good, praise.join(' ')),
      ...list('Right first time:', right),
      ...list('Words to practise:', practise),
    ];
  }
}

function helpFor({ spoken }: SpellingView): string {
  return `${spoken ? 'Enter repeats it. ' : ''}Type ? to see it, or /quit to stop.`;
}
