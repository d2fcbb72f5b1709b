import { isBlank } from '../../../core/json-lines.js';
import {
  type Ink,
  INK,
  labelled,
  type Paint,
  textCell,
  withCommas,
  wrap,
} from '../../../core/layout.js';
import { countOf, escapeControls, listOf } from '../../../core/text.js';
import { characters } from '../../../core/word.js';
import { type Io, isInteractive } from '../../../node/io.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { showAlone } from '../../../terminal/screen.js';
import type { Speaker } from '../../../terminal/speech.js';
import type { Frontend } from '../../../transcript/cli/game-runner.js';
import { isStop, type LineSource, type Watcher } from '../../../transcript/play.js';
import type { GameRecord } from '../../../transcript/records.js';
import type { WordLink } from '../rules/records.js';
import type { ChildGame } from '../view/child-game.js';
import {
  type Card,
  type ChildView,
  type Ending,
  type MarkedLetter,
  type Slip,
  withoutAnswer,
} from '../view/child-view.js';
import { goalStars } from './narrator.js';

/** PowerShell takes seconds to start. */
const FIRST_WORD_MS = 8000;
/** More would push the celebration off a small screen. */
const MOST_WORDS_LISTED = 30;

export interface JuniorStyle {
  readonly paint: Paint;
  /** A plain screen has no pictures or stars. */
  readonly isPlain: boolean;
  readonly speaker: Speaker | undefined;
}

/**
 * A child's game in a terminal. Free play scrolls, in short lines that a beginner can read. Spelling takes
 * the whole screen for each turn, so that a word can be covered; through a pipe, each word stays in sight.
 */
export class JuniorScreen implements Frontend<WordLink> {
  /** What the end of a spelling game has shown. */
  ending: readonly string[] = [];
  private hasBeenHeard = false;

  constructor(
    private readonly game: ChildGame,
    private readonly style: JuniorStyle,
    private readonly prompter: Prompter,
    private readonly io: Io,
  ) {}

  during(play: () => Promise<void>): Promise<void> {
    return play().finally(() => this.prompter.release());
  }

  readonly nextLine: LineSource = async () => {
    const { game, prompter, io } = this;
    const isAtTerminal = isInteractive(io.host);
    for (let hasJustLooked = false; ;) {
      const view = game.view();
      if (!view.isSpelling) return prompter.askForMove(this.prompt(view), Infinity);
      // Through a pipe the word stays in sight, so the frame that covers it would say nothing new.
      if (isAtTerminal || !hasJustLooked) showAlone(this.frame(view, isAtTerminal), io);
      if (view.spoken.length > 0 && !hasJustLooked && !(await this.say(view.spoken))) continue;
      hasJustLooked = view.step === 'look';
      if (hasJustLooked) {
        const stop = isAtTerminal ? await prompter.waitForKey() : undefined;
        if (stop !== undefined) return stop;
        game.act('');
        continue;
      }
      const line = await prompter.askForMove('> ', Infinity);
      if (isStop(line)) return line;
      // If the voice has failed meanwhile, the child was guessing, and must first see the word.
      if (line !== undefined && !isBlank(line) && game.view().step !== 'look') return line;
    }
  };

  readonly watch: Watcher<WordLink> = async (record) => {
    const { game, io, style } = this;
    const view = game.view();
    if (!view.isSpelling) io.out.lines(this.tell(record, view));
    else if (record.type === 'end' && view.end) {
      style.speaker?.hush();
      await style.speaker?.finish();
      this.ending = this.endOfSpelling(view.end);
      showAlone(this.ending, io);
    }
  };

  private prompt({ who, letter, fitsFocus }: ChildView): string {
    const fits = this.style.paint(INK.good, fitsFocus ? 'A word of the week fits! ' : '');
    return `${who ? `${who.name}: ` : ''}${fits}${letter === null ? 'Type any word' : this.letterRule(letter)}: `;
  }

  /** The lines for one record of free play. */
  private tell(record: GameRecord<WordLink>, view: ChildView): string[] {
    const { paint, isPlain } = this.style;
    const { greeting = '', asked, slip, reply, success, goal, end } = view;
    if (record.type === 'start') {
      return [
        paint(INK.strong, greeting),
        'The last letter of a word starts the next word.',
        `Spell ${countOf(goal, 'word')} to win.`,
        'Type ? for help, or /quit to stop.',
        '',
      ];
    }
    if (record.type === 'end') return end ? this.endOfFreePlay(record, end, view) : [];
    if (record.action === 'invalid') return ['Type a word, or ? for help.'];
    if (record.action === 'hint' && asked) {
      if (view.step === 'copy') return [`Try this: ${this.accented(asked)}`];
      const blanks = characters(view.shown.padEnd(asked.word.length, '_')).join(' ');
      return [`Clue: ${this.accented(asked, blanks)}   Type ? to see it.`];
    }
    if (record.action !== 'word') return [];
    if (reply) {
      const { word } = reply;
      const link = paint(INK.accent, word.slice(0, -1)) + paint(INK.highlight, word.slice(-1));
      return [`My word: ${this.pictured(reply, link)}`];
    }
    if (success === undefined) return slip ? this.tellSlip(slip, view) : [];
    const { praise, count } = success;
    const stars = isPlain ? '' : `${this.pictured(success, goalStars(count, goal, paint))} `;
    return [`${paint(INK.good, praise)} ${stars}${count} of ${goal}`, ''];
  }

  private tellSlip({ cause, suggestions, triesLeft, offersHelp }: Slip, view: ChildView): string[] {
    const reasons = {
      'wrong-letter': `${this.letterRule(view.letter)}.`,
      repeated: 'We had that word.',
      'unknown-word': 'I do not know that word.',
    };
    const words = suggestions.map((card) => this.accented(card));
    return [
      `Not yet! ${reasons[cause]}`,
      ...(words.length > 0 ? [`Did you mean ${listOf(words, 'or')}?`] : []),
      ...(triesLeft ? [`You have ${countOf(triesLeft, 'more try', 'more tries')}.`] : []),
      ...(offersHelp ? ['Try again, or type ? for help.'] : []),
    ];
  }

  private endOfFreePlay({ reason }: WordLink['ending'], end: Ending, view: ChildView): string[] {
    const { focus } = this.game.recorded.setup;
    const words = end.words.map((card) => this.pictured(card));
    const cheer = this.style.paint(INK.good, end.sentences.join(' '));
    return [
      ...(reason === 'goal' ? [] : ['']),
      ...(reason === 'no-word' ? [`No word is left for ${this.highlighted(view.letter)}.`] : []),
      this.style.isPlain || words.length === 0 ? cheer : `🎉 ${cheer} 🎉`,
      ...(words.length > 0 ? listWords('Your words:', words) : []),
      ...(focus ? describeFocus(focus.length, end.practise) : []),
    ];
  }

  /** False if the voice turns out not to work. Only the first word is waited for, to find that out. */
  private async say([word = '', ...rest]: readonly string[]): Promise<boolean> {
    const { speaker } = this.style;
    speaker?.hush();
    speaker?.say(word);
    if (!this.hasBeenHeard) await speaker?.untilSilent(FIRST_WORD_MS);
    if (speaker?.isWorking) for (const line of rest) speaker.say(line);
    return (this.hasBeenHeard = speaker?.isWorking === true);
  }

  /** The whole screen for one step of spelling. */
  private frame(view: ChildView, isAtTerminal: boolean): string[] {
    const { paint, isPlain } = this.style;
    const { step, asked, shown, sentence, letter, success, miss, stars, goal } = view;
    const tell = (text: string, ink: Ink = INK.plain): string =>
      paint(ink, withoutAnswer(text, view));
    const name = tell(textCell(this.game.recorded.setup.name ?? 'WordLink'), INK.strong);
    const chain =
      letter === null
        ? tell('A new chain starts here.')
        : view.chain.map((card) => this.pictured(card)).join(' - ');
    const word = [!isPlain && asked?.picture, paint(INK.accent, shown)].filter(Boolean).join('  ');
    const [instruction, aside] = instructionsFor(view, isAtTerminal);
    return [
      `${name}   ${isPlain ? '' : `${goalStars(stars, goal, paint)} `}${stars}/${goal}`,
      '',
      ...(success ? [tell(success.praise, INK.good)] : []),
      ...(stars > 0 ? [chain, ''] : []),
      tell(instruction, INK.strong),
      '',
      ...(word === '' ? [] : [`    ${word}`, '']),
      ...(sentence ? [...labelled('    ', escapeControls(sentence).split(' ')), ''] : []),
      ...(miss && step === 'retry' ? [...this.marks(miss), ''] : []),
      tell(aside, INK.quiet),
    ];
  }

  /** The letters, and under each its mark, so that it reads without colour too. */
  private marks(miss: readonly MarkedLetter[]): string[] {
    const { paint, isPlain } = this.style;
    const signs = { right: isPlain ? '+' : '✓', wrong: 'x', gap: '?' };
    const row = (textOf: (marked: MarkedLetter) => string): string =>
      `    ${miss.map((marked) => paint(marked.mark === 'right' ? INK.good : INK.bad, textOf(marked))).join(' ')}`;
    return [row(({ letter }) => escapeControls(letter) || '_'), row(({ mark }) => signs[mark])];
  }

  private endOfSpelling({ sentences, words, practise }: Ending): string[] {
    const list = (label: string, cards: readonly Card[]): string[] => {
      const pictured = cards.map((card) => this.pictured(card));
      return cards.length === 0 ? [] : ['', ...listWords(label, pictured)];
    };
    return [
      this.style.paint(INK.good, sentences.join(' ')),
      ...list('Right first time:', words),
      ...list('Words to practise:', practise),
    ];
  }

  private letterRule(letter: string | null): string {
    return `Your word starts with ${this.highlighted(letter)}`;
  }

  private highlighted(letter: string | null): string {
    return this.style.paint(INK.highlight, letter?.toUpperCase() ?? '');
  }

  private accented(card: Card, text = card.word): string {
    return this.pictured(card, this.style.paint(INK.accent, text));
  }

  private pictured({ word, picture }: Card, text = word): string {
    return picture === undefined || this.style.isPlain ? text : `${picture} ${text}`;
  }
}

/** What to do in a step of spelling, and the quieter line at the foot. */
function instructionsFor(
  { step, spoken: [spoken] }: ChildView,
  isAtTerminal: boolean,
): [string, string] {
  const help = `${spoken ? 'Enter repeats it. ' : ''}Type ? to see it, or /quit to stop.`;
  if (step === 'copy') return ['Here it is. Copy it.', 'Type /quit to stop.'];
  if (step === 'retry') return ['Not yet! Try once more.', help];
  if (step === 'spell') return [spoken ? 'Spell what you hear.' : 'Now spell it.', help];
  return ['Look at this word.', isAtTerminal ? 'Press Enter to cover it.' : 'Now spell it.'];
}

function describeFocus(size: number, left: readonly Card[]): string[] {
  const score = `You spelled ${size - left.length} of ${size}.`;
  const words = left.map(({ word }) => word);
  if (words.length === 0) return [`${score} That is all the words of the week!`];
  return listWords(`${score} Still to practise:`, words);
}

/** No word is parted from its picture. */
function listWords(label: string, words: readonly string[]): string[] {
  const more = words.length - MOST_WORDS_LISTED;
  const items = [...words.slice(0, MOST_WORDS_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
  return wrap([label, ...withCommas(items.with(-1, `${items.at(-1) ?? ''}.`))]);
}
