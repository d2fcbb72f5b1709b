import { formatLevelFile } from '../../words/format.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION } from '../common-options.js';

export const exportCommand: Command = {
  name: 'export',
  summary: 'Print the dictionary in its own file layout',
  examples: [
    ['Make a copy of a built-in list to edit', 'wordgames dict export --dict classic > words.txt'],
  ],
  options: DICT_OPTION,

  run(_args, { io, store }) {
    io.out.write(formatLevelFile(store().load().dictionary));
    return EXIT.done;
  },
};
