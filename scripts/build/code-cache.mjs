// Saves V8's code cache in dist/, with the functions that some typical commands call.
import { makeCache } from '../../dist/launch.js';
import { fromRoot } from '../paths.mjs';

const TYPICAL_COMMANDS = [
  'dict level',
  'dict list --plain --dict classic',
  'lineword solve --seed 1 --json --dict classic',
  'lineword play --seed 1 --json --dict classic',
  'wordlink solve --level 1 --json --dict classic',
];

// The builder's own settings must play no part. These commands only read, so the folder stays absent.
process.env.WORDGAMES_HOME = fromRoot('build', 'no-home');
await makeCache(async (program) => {
  for (const command of TYPICAL_COMMANDS) {
    if ((await program.main(command.split(' '))) !== 0) throw new Error(`failed: ${command}`);
  }
});
