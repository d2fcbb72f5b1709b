import { type JuniorWords, removedFromKids } from '../words/child-words.js';
import { describeDictionary } from '../words/description.js';
import type { Context } from './context.js';

/** `english` plus the user's own words, unless --dict names a list. */
export function loadJuniorWords({ store, shelf }: Context): JuniorWords {
  const { dictionary, own } = store().loadWithEnglish();
  return { ...describeDictionary(dictionary, shelf), removed: own && removedFromKids(own, shelf) };
}
