import { type Command, EXIT, OUTPUT_OPTION, PATHS, SPARE_DICT_OPTION } from '../../cli/command.js';
import { escapeControls } from '../../core/text.js';
import { GameReader, refuseAbsence, spareLists } from '../../transcript/cli/read-games.js';
import { NO_TRANSCRIPTS } from '../../transcript/cli/sources.js';
import { ownLines, type StoredGame } from '../../transcript/splitter.js';
import { readGradeTerms } from '../grade.js';
import { Selection } from '../selection.js';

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

  async run(context) {
    const { args, io } = context;
    const terms = readGradeTerms(args);
    const reader = new GameReader(context, ['json'], spareLists(context));
    const { results } = reader;
    const selection = new Selection(terms, reader.replayer, false);
    // A damaged line may hold escape sequences, which a terminal would obey.
    const shown = io.host.stdout.isTTY && !args.has('output') ? escapeControls : String;
    const counts = { chosen: 0, empty: 0 };
    const take = (game: StoredGame): void => {
      if (selection.pick(game) === undefined) return;
      counts.chosen++;
      const lines = ownLines(game);
      if (lines.length < game.lines.length) selection.strays++;
      for (const line of lines) results.write(`${shown(line)}\n`);
    };
    await reader.read(take, (absence) => {
      if (absence.isUnreadable || absence.why === NO_TRANSCRIPTS) refuseAbsence(absence);
      io.notify(`${absence.source}: ${absence.why}.`);
      counts.empty++;
    });
    for (const notice of selection.notices()) io.notify(notice);
    if (counts.chosen === 0) {
      io.notify('No game fits.');
      return EXIT.no;
    }
    await results.finish();
    return selection.strays + counts.empty === 0 ? EXIT.done : EXIT.no;
  },
};
