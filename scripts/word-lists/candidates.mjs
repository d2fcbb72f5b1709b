// Prints each word still in the lists that a ready-made filter flags, with its list and the
// filters. These are only candidates for the blocklist: the filters also flag banana and church.
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { buildLists } from './lists.mjs';

const naughtyWords = new Set(createRequire(import.meta.url)('naughty-words/en.json'));
const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const filters = {
  cuss: (word) => Object.hasOwn(cuss, word),
  'naughty-words': (word) => naughtyWords.has(word),
  obscenity: (word) => matcher.hasMatch(word),
};

// english holds every word of the other lists.
const { kids, english } = buildLists();
for (const word of [...english.keys()].sort()) {
  const flaggedBy = Object.keys(filters).filter((name) => filters[name](word));
  if (flaggedBy.length > 0) {
    console.log([word, kids.has(word) ? 'kids' : 'english', flaggedBy.join(',')].join('\t'));
  }
}
