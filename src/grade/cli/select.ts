import { type Command, EXIT } from '../../cli/command.js';
import { NameFilter } from '../../cli/name-filter.js';
import {
  describeUnchecked,
  PATHS,
  readPaths,
  replayerFor,
  SPARE_DICT_OPTION,
  spareLists,
  storedGames,
} from '../../cli/read-games.js';
import { OUTPUT_OPTION, Results } from '../../cli/results.js';
import { badFile } from '../../core/errors.js';
import { OVERLONG } from '../../core/lines.js';
import { escapeControls } from '../../core/text.js';
import { fileError } from '../../node/files.js';
import { transcriptSources } from '../../node/transcript-sources.js';
import type { StoredGame } from '../../transcript/splitter.js';
import { isChosen } from '../selection.js';
import { parseRequirement } from '../tests.js';

export const selectCommand: Command = {
  name: 'select',
  summary: 'Pick games out of files, for any other command to read',
  examples: [
    [
      "Check one player's games",
      'wordgames select games.jsonl --name "Pupil 1" | wordgames replay',
    ],
    [
      'Keep the LineWord games since a day',
      'wordgames select games.jsonl --where game=lineword --where "date>=2026-11-01" --output new.jsonl',
    ],
    ['The game at a line that grade has named', 'wordgames select games.jsonl:1'],
  ],
  operands: PATHS,
  options: {
    name: { value: 'TEXT', help: 'Only the games in which this player had either seat' },
    where: {
      value: 'TEST',
      help: 'A test of a column of "grade --csv", such as "score>10"; may be repeated',
    },
    ...OUTPUT_OPTION,
    ...SPARE_DICT_OPTION,
  },

  async run(args, context) {
    const { io } = context;
    const criteria = {
      name: args.text('name'),
      tests: args.texts('where').map((text) => parseRequirement(text, '--where')),
    };
    const sources = [...transcriptSources(readPaths(args, context), io.host)];
    const results = new Results(
      args,
      context,
      sources.map(({ name }) => name),
      false,
    );
    const replayer = replayerFor(args, context, spareLists(context));
    const filter = criteria.name === undefined ? undefined : new NameFilter(criteria.name);
    // A damaged line may hold what a terminal would obey.
    const shown = io.host.stdout.isTTY && !args.has('output') ? escapeControls : String;
    const counts = { read: 0, chosen: 0, damaged: 0 };
    const take = (game: StoredGame): void => {
      counts.read++;
      filter?.note(game);
      const fits = isChosen(game, criteria, replayer);
      if (fits === false) return;
      if (fits === undefined || game.lines.includes(OVERLONG)) counts.damaged++;
      else {
        counts.chosen++;
        for (const line of game.lines) results.write(`${shown(String(line))}\n`);
      }
    };
    for (const source of sources) {
      if ('failure' in source) throw badFile(`Cannot read ${source.name}: ${source.failure}.`);
      try {
        for await (const games of storedGames(source, io.notify)) {
          games.forEach(take);
          await results.flush(counts.read);
        }
      } catch (error) {
        throw fileError(error, `read ${source.name}`);
      } finally {
        results.progress.clear();
      }
    }
    if (counts.damaged > 0) io.notify(describeUnchecked(counts.damaged));
    if (counts.chosen === 0) {
      io.notify(`No game fits.${filter?.suggestion() ?? ''}`);
      return EXIT.no;
    }
    await results.finish();
    return EXIT.done;
  },
};
