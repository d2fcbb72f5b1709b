import { countWhere } from '../../core/arrays.js';
import { badOption } from '../../core/errors.js';
import { countOf, formatNumber } from '../../core/text.js';
import { LEVELS } from '../../core/word.js';
import {
  describeReading,
  readListBytes,
  readListFile,
  readListStream,
} from '../../node/list-file.js';
import { MOST_SHOWN } from '../../words/reader/read-list.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION, levelOption } from '../common-options.js';
import { listChoiceOf } from '../list-options.js';
import { savedNote } from './edit.js';

export const importCommand: Command = {
  name: 'import',
  summary: 'Merge a word list into the dictionary',
  examples: [
    [
      "Bring in this week's words, from a text, Word or Excel file",
      'wordgames dict import week.txt',
    ],
    ['Import hard words from a pipe', 'echo "ocelot, tapir" | wordgames dict import - --level 2'],
  ],
  operands: { usage: 'FILE|-', most: 1 },
  readsList: true,
  options: {
    ...levelOption('For words that carry no level (default: 1)'),
    ...DICT_OPTION,
  },

  async run(args, context) {
    const { io } = context;
    const [path] = args.operands;
    if (path === undefined) {
      throw badOption('No list to import. Give a file, or - for standard input.');
    }
    const level = args.choice('level', LEVELS);
    const editor = context.editor();
    const source = path === '-' ? 'standard input' : path;
    const bytes = path === '-' ? await readListStream(io.host.stdin, source) : readListBytes(path);
    const options = { ...listChoiceOf(args), source, level, needsWords: true };
    const reading = readListFile(bytes, options, io.notify);
    const entries = reading.dictionary.entries();
    let [added, lowered] = [0, 0];
    const isSaved = await editor.edit((dictionary) => {
      const merged = dictionary.mergedWith(entries);
      added = merged.size - dictionary.size;
      lowered = countWhere(entries, ({ word, level }) => level < (dictionary.levelOf(word) ?? 0));
      return added + lowered > 0 ? merged : undefined;
    });
    const counts = [
      `${formatNumber(added)} new`,
      ...(lowered > 0 ? [`${formatNumber(lowered)} moved to level 1`] : []),
      `${formatNumber(entries.length - added - lowered)} there already`,
    ];
    io.out.line(
      `Read ${countOf(entries.length, 'word')}: ${counts.join(', ')}. ${isSaved ? savedNote(context) : 'Nothing changed.'}`,
    );
    io.out.line(`Took ${describeReading(reading, MOST_SHOWN)}`);
    const { blocklist } = context.shelf;
    const blocked = countWhere(entries, ({ word }) => blocklist.has(word));
    if (blocked > 0) {
      io.out.line(
        `Kept ${countOf(blocked, 'word that is', 'words that are')} on the blocklist of slurs and obscenities.`,
      );
    }
    return EXIT.done;
  },
};
