// Remakes the word lists in data/.
import { writeFileSync } from 'node:fs';
import { buildFiles } from './lists.mjs';

for (const [name, text] of Object.entries(buildFiles())) {
  writeFileSync(new URL(`../../data/${name}`, import.meta.url), text);
  console.log(`data/${name}: ${text.split('\n').length - 1} words`);
}
