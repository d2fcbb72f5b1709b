import type { Group } from '../../../cli/command.js';
import { matchCommand } from './match.js';
import { playCommand } from './play.js';
import { solveCommand } from './solve.js';

export const lineWordGroup: Group = {
  name: 'lineword',
  summary: 'LineWord: find words on a 5x5 board whose rows unlock one by one',
  examples: [...playCommand.examples.slice(0, 2), ...solveCommand.examples.slice(0, 1)],
  members: [playCommand, solveCommand, matchCommand],
};
