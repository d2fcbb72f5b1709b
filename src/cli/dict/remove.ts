import { UserError } from '../../core/errors.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import { nameWords, notFoundNote, savedNote, toWords } from './words.js';

export const removeCommand: Command = {
  name: 'remove',
  summary: 'Remove words',
  examples: [['Take two words out of WordLink', 'wordgames dict remove gun kill']],
  operands: { usage: 'WORD...', most: Infinity },
  options: DICT_OPTION,

  async run(args, context) {
    const words = toWords(args.operands);
    if (words.length === 0) {
      throw new UserError('No word to remove. Use: wordgames dict remove WORD...');
    }
    const removed = new Set<string>();
    await context.editor().edit((dictionary) => {
      for (const word of words) if (dictionary.remove(word)) removed.add(word);
      return removed.size > 0 ? dictionary : undefined;
    });
    if (removed.size > 0) {
      context.io.out.line(`Removed ${nameWords([...removed])}. ${savedNote(context)}`);
    }
    for (const word of words) if (!removed.has(word)) context.io.notify(notFoundNote(word));
    return removed.size === words.length ? EXIT.done : EXIT.no;
  },
};
