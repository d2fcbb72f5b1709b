import type { Group } from '../command.js';
import { addCommand, removeCommand } from './edit.js';
import { importCommand } from './import.js';
import { levelCommand } from './level.js';
import { exportCommand, listCommand } from './list.js';

export const dictGroup: Group = {
  name: 'dict',
  summary: 'See and change the dictionary',
  examples: [addCommand, importCommand, listCommand].flatMap(({ examples }) =>
    examples.slice(0, 1),
  ),
  members: [listCommand, addCommand, levelCommand, removeCommand, importCommand, exportCommand],
};
