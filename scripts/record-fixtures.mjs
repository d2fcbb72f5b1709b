// Records fixtures/games again. A difference in git means that the rules or the format changed.
import { writeFileSync } from 'node:fs';
import { FIXTURE_GAMES, fixturePath, recordFixture } from './fixture-games.mjs';

for (const [name, game] of Object.entries(FIXTURE_GAMES)) {
  writeFileSync(fixturePath(name), await recordFixture(game));
}
