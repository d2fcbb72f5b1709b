import { UserError } from '../../core/errors.js';
import { quote, shellArgument } from '../../core/text.js';
import { isInteractive } from '../../node/host.js';
import type { Io } from '../../node/io.js';
import { Prompter } from '../../terminal/prompter.js';
import { askLevel, LEVEL_PROMPT, WORD_PROMPT } from '../../terminal/questions.js';
import { type Level, LEVELS } from '../../words/lexicon.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION, levelOption } from '../common-options.js';
import { nameWords, savedNote, toWords } from './words.js';

interface Request {
  readonly words: readonly string[];
  readonly level: Level;
}

export const addCommand: Command = {
  name: 'add',
  summary: 'Add words, for both games',
  examples: [
    ['Add two easy words', 'wordgames dict add gruffalo splish'],
    [
      'Add a hard word to a list of your own',
      'wordgames dict add ocelot --level 2 --dict animals.txt',
    ],
  ],
  operands: { usage: '[WORD...]', most: Infinity },
  options: {
    ...levelOption('The level of the words (default: 1)'),
    ...DICT_OPTION,
  },

  async run(args, context) {
    const { io } = context;
    const given = args.choice('level', LEVELS);
    const typed = toWords(args.operands);
    const editor = context.editor();
    const request = typed.length > 0 ? { words: typed, level: given ?? 1 } : await ask(given, io);
    if (request === undefined) return EXIT.done;
    const { words, level } = request;
    const existing = new Map<string, Level | undefined>();
    await editor.edit((dictionary) => {
      for (const word of words) {
        if (!dictionary.insert(word, level)) existing.set(word, dictionary.levelOf(word));
      }
      return existing.size < words.length ? dictionary : undefined;
    });
    const added = words.filter((word) => !existing.has(word));
    if (added.length > 0) {
      io.out.line(`Added ${nameWords(added)} at level ${level}. ${savedNote(context)}`);
    }
    const dictOption = args.has('dict') ? ` --dict ${shellArgument(editor.path)}` : '';
    for (const [word, current = level] of existing) {
      const move =
        current === level ? '' : ` To move it: wordgames dict level ${word} ${level}${dictOption}`;
      io.notify(`${quote(word)} exists in the dictionary, at level ${current}.${move}`);
    }
    return existing.size > 0 ? EXIT.no : EXIT.done;
  },
};

/** Undefined if the person leaves with Ctrl-D. */
async function ask(given: Level | undefined, io: Io): Promise<Request | undefined> {
  if (!isInteractive(io.host)) {
    throw new UserError(
      'No word to add, and no terminal to ask at. Use "dict add WORD...", or "dict import -" for a pipe.',
    );
  }
  const prompter = new Prompter(io);
  try {
    const answer = await prompter.askForWord(WORD_PROMPT);
    if (answer === undefined) return undefined;
    const words = toWords([answer]);
    const level = given ?? (await askLevel(LEVEL_PROMPT, prompter, io.out));
    return level && { words, level };
  } finally {
    prompter.release();
  }
}
