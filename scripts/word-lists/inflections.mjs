// Finds the forms of a word, and the words that a form may come from.
import lemmatizer from 'wink-lemmatizer';

/** The regular plural or third person of a word, whether or not it has one. */
export function sForm(word) {
  if (/(s|x|z|ch|sh)$/.test(word)) return `${word}es`;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return `${word}s`;
}

/** How the word would be spelt with each regular ending. Many of these are not words. */
export function regularForms(word) {
  const endings = ['ed', 'ing', 'er', 'est'];
  return [sForm(word), ...endings.flatMap((ending) => stems(word, ending).map((s) => s + ending))];
}

function stems(word, ending) {
  if (ending === 'ing' && word.endsWith('ie')) return [`${word.slice(0, -2)}y`];
  if (ending === 'ing' && /(ee|y)$/.test(word)) return [word];
  if (word.endsWith('e')) return [word.slice(0, -1)];
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}i`];
  const doubled = word + word.at(-1);
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word)) return [doubled];
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(word) ? [word, doubled] : [word];
}

/** The other words of which this may be a form, irregular ones too: `left` gives `leave`. */
export function basesOf(word) {
  const bases = [lemmatizer.noun(word), lemmatizer.verb(word), lemmatizer.adjective(word)];
  return bases.filter((base) => base !== word);
}
