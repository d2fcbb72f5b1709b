// Prints how WordLink treats a simulated child. Takes a file of misspellings to try the speller on.
import { familiarWords, isSayable, pictureOf } from '#src/words/child-words';
import { shareOfGamesWon } from './child-model.mjs';
import {
  measureSpeller,
  shareOf,
  spellingPlans,
  wordsInPage,
  wordsTold,
} from './junior-figures.mjs';
import { basesOf } from './word-lists/inflections.mjs';
import { daleChall } from './word-lists/sources.mjs';

const JUNIOR_GAMES = 200;
const PLAY_GAMES = 2000;

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const print = (label, figure) => console.log(`  ${label.padEnd(56)} ${figure}`);

function describeWords(said) {
  print('different words that the computer says', new Set(said).size);
  for (const [label, holds] of Object.entries({
    'are on the list of familiar words': (word) => familiarWords().has(word),
    'are on the Dale–Chall list': (word) => daleChall.includes(word),
    'are uninflected': (word) => basesOf(word).length === 0,
    'have a picture': (word) => pictureOf(word) !== undefined,
    'may be said': isSayable,
  })) {
    print(`its words that ${label}`, percent(shareOf(said, holds)));
  }
}

console.log(`wordlink junior, ${JUNIOR_GAMES} games`);
const { said, offered } = await wordsTold(JUNIOR_GAMES);
describeWords(said);
print('its hints and suggestions that may be said', percent(shareOf(offered, isSayable)));

console.log(`free play in the page, ${JUNIOR_GAMES} games`);
describeWords(wordsInPage(JUNIOR_GAMES));

console.log(`wordlink junior --spell, ${JUNIOR_GAMES} lists of ten words`);
const links = spellingPlans(JUNIOR_GAMES).flatMap((plan) => plan.links);
describeWords(links.filter((link) => link !== null));
print(
  'new chains in a game',
  (links.filter((link) => link === null).length / JUNIOR_GAMES).toFixed(2),
);

const { count, first, topThree } = measureSpeller(process.argv[2]);
console.log(`the speller, ${count} misspellings`);
print('the word is suggested first', percent(first));
print('the word is in the top three', percent(topThree));

console.log(`wordlink play, ${PLAY_GAMES} games`);
for (const options of ['--goal 10 --retries 3', '--goal 10', '--retries 3', '--retries 0']) {
  print(`won with ${options}`, percent(await shareOfGamesWon(PLAY_GAMES, options.split(' '))));
}
