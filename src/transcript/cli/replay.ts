import { type Command, EXIT, OUTPUT_OPTION, PATHS, REVIEW_DICT_OPTION } from '../../cli/command.js';
import { replayJson, replayText, Tally } from '../printer.js';
import { absentGame, type Verdict } from '../replay.js';
import { GameReader } from './read-games.js';

export const replayCommand: Command = {
  name: 'replay',
  summary: 'Check recorded games against the rules',
  examples: [
    ['Check the games in a file, or in a folder', 'wordgames replay games.jsonl'],
    ['Watch a game move by move', 'echo grass | wordgames wordlink play --json | wordgames replay'],
  ],
  operands: PATHS,
  options: {
    json: { help: 'JSON Lines: a record a game, then a summary' },
    ...OUTPUT_OPTION,
    ...REVIEW_DICT_OPTION,
  },

  async run(context) {
    const reader = new GameReader(context, ['json']);
    const { results, replayer } = reader;
    const printer = results.format === 'json' ? replayJson() : replayText(context.paint);
    const tally = new Tally();
    const take = (verdict: Verdict): void => {
      tally.count(verdict, verdict.status === 'verified');
      printer.game(verdict, results.write);
    };
    await reader.read(
      (game) => take(replayer.replay(game)),
      ({ source, why }) => take(absentGame(source, why)),
    );
    printer.end(tally, results.write);
    await results.finish();
    return tally.verified === tally.games ? EXIT.done : EXIT.no;
  },
};
