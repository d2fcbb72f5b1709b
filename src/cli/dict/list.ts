import { LEVELS } from '../../core/word.js';
import { isInteractive } from '../../node/host.js';
import { dictionaryPages, showPages } from '../../terminal/pager.js';
import { formatLevelFile } from '../../words/format.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION, levelOption, LISTING_OPTIONS } from '../common-options.js';

export const listCommand: Command = {
  name: 'list',
  summary: 'Show the words, level by level',
  examples: [
    ['Page through your dictionary', 'wordgames dict list'],
    [
      'The hard words of a built-in list, one a line',
      'wordgames dict list --dict classic --level 2 --plain',
    ],
  ],
  options: {
    ...levelOption('Only the words of this level'),
    ...LISTING_OPTIONS,
    ...DICT_OPTION,
  },

  async run(args, { io, store }) {
    const only = args.choice('level', LEVELS);
    const levels = only === undefined ? LEVELS : [only];
    const dictionary = store().load();
    if (args.has('plain')) {
      for (const level of levels) io.out.lines(dictionary.words(level));
    } else if (args.has('json')) {
      for (const level of levels) {
        io.out.lines(dictionary.words(level).map((word) => JSON.stringify({ word, level })));
      }
    } else if (isInteractive(io.host)) {
      await showPages(dictionaryPages(dictionary, levels), io);
    } else {
      io.out.lines(dictionaryPages(dictionary, levels).flat());
    }
    return EXIT.done;
  },
};

export const exportCommand: Command = {
  name: 'export',
  summary: 'Print the dictionary in its own file layout',
  examples: [
    ['Make a copy of a built-in list to edit', 'wordgames dict export --dict classic > words.txt'],
  ],
  options: DICT_OPTION,

  run(_args, { io, store }) {
    io.out.write(formatLevelFile(store().load()));
    return EXIT.done;
  },
};
