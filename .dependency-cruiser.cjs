// What each folder of src/ may import. The three tsconfigs keep pure code apart from Node and the DOM.
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-circle-even-of-types', {}, { circular: true }),
    forbid('core-stands-alone', { path: '^src/core/' }, { path: '^src/(?!core/)' }),
    forbid(
      'words-know-no-game',
      { path: '^src/words/', pathNot: '/cli/' },
      { path: '^src/(?!core/|words/)' },
    ),
    forbid(
      'a-game-knows-no-other',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'only-commands-use-the-features',
      { path: '^src/(transcript|games|web|node|terminal)/', pathNot: '/(cli|server)/' },
      { path: '^src/(grade|match|report)/', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
