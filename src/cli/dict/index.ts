import type { Group } from '../command.js';
import { addCommand } from './add.js';
import { exportCommand } from './export.js';
import { importCommand } from './import.js';
import { levelCommand } from './level.js';
import { listCommand } from './list.js';
import { removeCommand } from './remove.js';

export const dictGroup: Group = {
  name: 'dict',
  summary: 'See and change the dictionary',
  examples: [addCommand, importCommand, listCommand].flatMap(({ examples }) =>
    examples.slice(0, 1),
  ),
  members: [listCommand, addCommand, levelCommand, removeCommand, importCommand, exportCommand],
};
