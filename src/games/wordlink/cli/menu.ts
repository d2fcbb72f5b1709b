import { type Command, EXIT } from '../../../cli/command.js';
import { readDifficulty } from '../../../cli/common-options.js';
import { Prompter } from '../../../terminal/prompter.js';
import { WORDLINK_OPTIONS, WordLinkGames } from './games.js';
import { MenuDictionary } from './menu-dictionary.js';
import { Menu, type MenuActions } from './menu-screen.js';

export const menuCommand: Command = {
  name: 'menu',
  summary: 'The WordLink menu: play, and see or add words',
  examples: [
    ['Games that a small child can win', 'wordgames wordlink --goal 10 --retries 3'],
    ["Practise this week's words", 'wordgames wordlink --goal 10 --retries 3 --focus week.txt'],
  ],
  options: WORDLINK_OPTIONS,

  async run(args, context) {
    const games = new WordLinkGames(args, context);
    const firstLevel = readDifficulty(args, context);
    const dictionary = new MenuDictionary(context);
    const prompter = new Prompter(context.io);
    const actions: MenuActions = {
      dictionary: () => dictionary.words.dictionary,
      insert: (word, level) => dictionary.insert(word, level),
      prepareGame(level, players) {
        const match = games.start(dictionary.words, level, players);
        return () => games.play(match, prompter);
      },
      async finish() {
        await dictionary.finish();
        return context.store().file;
      },
    };
    try {
      await new Menu(firstLevel, actions, prompter, context.io, context.paint).run();
    } finally {
      prompter.release();
    }
    return EXIT.done;
  },
};
