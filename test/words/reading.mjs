import { readList } from '#src/words/reader/read-list';

export const readFrom = (content, source = 'list.txt', column = undefined) =>
  readList(Buffer.from(content), { source, column });

export const readAll = (content, source = 'list.txt') =>
  readList(Buffer.from(content), { source, all: true });

/** The words in order, with a 2 after each hard one. */
export const wordsOf = ({ dictionary }) =>
  dictionary
    .entries()
    .map(({ word, level }) => (level === 2 ? `${word}2` : word))
    .join(' ');

export const wordsIn = ({ dictionary }) => dictionary.entries().map(({ word }) => word);

export const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const lines = (items, format = (item) => item) => items.map(format).join('\n');
export const inRowsOf = (size, items) =>
  items.flatMap((_, at) => (at % size ? [] : [items.slice(at, at + size)]));
