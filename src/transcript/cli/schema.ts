import { choose } from '../../cli/args.js';
import { type Command, EXIT } from '../../cli/command.js';
import { badOption } from '../../core/errors.js';
import { DRAFT } from '../../core/schema.js';
import { gradeSchema } from '../../grade/grade.js';
import { MOVE_SCHEMA } from '../input-line.js';
import { GAMES } from '../replay.js';

export const SCHEMA_NAMES = ['transcript', 'move', 'grade'] as const;

export function formatSchema(name: (typeof SCHEMA_NAMES)[number]): string {
  const records = GAMES.flatMap(({ records: { start, move, end } }) => [start, move, end]);
  const schemas = {
    transcript: {
      $schema: DRAFT,
      title: 'A record of a wordgames transcript',
      anyOf: records.map((record) => ({ $ref: `#/definitions/${record.name}` })),
      definitions: Object.fromEntries(records.map((record) => [record.name, record.schema])),
    },
    move: {
      $schema: DRAFT,
      title: 'A move, as one line of input to a wordgames game',
      ...MOVE_SCHEMA,
    },
    grade: gradeSchema(),
  };
  return `${JSON.stringify(schemas[name], null, 2)}\n`;
}

export const schemaCommand: Command = {
  name: 'schema',
  summary: 'Print the JSON Schema of a record, a move or a grade',
  examples: [
    [
      'Save the schema of transcript records',
      'wordgames schema transcript > transcript.schema.json',
    ],
  ],
  operands: { usage: SCHEMA_NAMES.join('|'), most: 1, choices: SCHEMA_NAMES },
  options: {},

  run({ args, io }) {
    const [name] = args.operands;
    if (name === undefined) {
      throw badOption(`Name a schema: wordgames schema ${SCHEMA_NAMES.join('|')}`);
    }
    io.out.write(formatSchema(choose('The schema', name, SCHEMA_NAMES)));
    return EXIT.done;
  },
};
