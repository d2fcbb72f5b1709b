import { badOption } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { DEFAULT_LEVEL, type Level, LEVELS } from '../../core/word.js';
import { choose } from '../args.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import type { Context } from '../context.js';
import { notFoundNote, savedNote, toWords } from './edit.js';

export const levelCommand: Command = {
  name: 'level',
  summary: "Show or set the default difficulty, or one word's level",
  examples: [
    ['Play with all the words from now on', 'wordgames dict level 2'],
    ['Show the level of a word', 'wordgames dict level zebra'],
    ['Make a word a hard one', 'wordgames dict level zebra 2'],
  ],
  operands: { usage: '[WORD] [1|2]', most: 2 },
  options: DICT_OPTION,

  async run({ operands: [first, second] }, context) {
    const toLevel = (text: string): Level => choose('The level', text, LEVELS);
    if (first === undefined || /^-?[\d.]+$/.test(first)) {
      if (second !== undefined) {
        throw badOption('The word comes first: wordgames dict level WORD 1|2');
      }
      context.io.out.line(
        `${await defaultLevel(first === undefined ? undefined : toLevel(first), context)}`,
      );
      return EXIT.done;
    }
    const [word = ''] = toWords([first]);
    const level =
      second === undefined
        ? context.store().load().levelOf(word)
        : await moveWord(word, toLevel(second), context);
    if (level === undefined) context.io.notify(notFoundNote(word));
    else context.io.out.line(`${level}`);
    return level === undefined ? EXIT.no : EXIT.done;
  },
};

async function defaultLevel(wanted: Level | undefined, { settings, io }: Context): Promise<Level> {
  if (wanted === undefined) return settings().storedLevel() ?? DEFAULT_LEVEL;
  await settings().storeLevel(wanted);
  io.notify(`The default difficulty is now level ${wanted}. Saved ${settings().path}.`);
  return wanted;
}

/** Undefined if the word is not in the dictionary. */
async function moveWord(word: string, level: Level, context: Context): Promise<Level | undefined> {
  let before: Level | undefined;
  await context.editor().edit((dictionary) => {
    before = dictionary.levelOf(word);
    return before !== level && before !== undefined
      ? dictionary.changed([[word, level]])
      : undefined;
  });
  if (before === undefined) return undefined;
  if (before !== level) {
    context.io.notify(`${quote(word)} is now at level ${level}. ${savedNote(context)}`);
  }
  return level;
}
