const CELL = { width: 10, height: 20, baseline: 15 };
const MARGIN = 16;
const THEMES = {
  dark: { background: '#1c1f26', foreground: '#e6e6e6' },
  light: { background: '#ffffff', foreground: '#1c1f26' },
};
/** Drawn as shapes, as terminals do: fonts leave seams between them. Each is [top, height]. */
const BARS = { '▄': [0.5, 0.5], '▀': [0, 0.5], '━': [0.4, 0.2] };

/** The 6x6x6 cube and the greys of the 256-colour palette, which are all that the program uses. */
function paletteColour(index) {
  const step = (level) => (level === 0 ? 0 : 55 + 40 * level);
  const cube = [36, 6, 1].map((weight) => step(Math.floor((index - 16) / weight) % 6));
  return `rgb(${index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube})`;
}

/** Neighbouring cells that look alike, apart from their letters. */
function* runsOf(line, columns, theme) {
  let run;
  for (let column = 0; column < columns; column++) {
    const cell = line.getCell(column);
    const character = cell.getChars() || ' ';
    const look = {
      colour: cell.isFgDefault() ? theme.foreground : paletteColour(cell.getFgColor()),
      fill: cell.isBgDefault() ? undefined : paletteColour(cell.getBgColor()),
      isBold: Boolean(cell.isBold()),
      bar: BARS[character],
    };
    if (run && JSON.stringify(look) !== JSON.stringify(run.look)) {
      yield run;
      run = undefined;
    }
    run ??= { column, look, characters: [] };
    run.characters.push(character);
  }
  yield run;
}

function drawRun({ column, look, characters }, row) {
  const [x, y] = [column * CELL.width, row * CELL.height];
  const box = ([top, height], fill) =>
    `<rect x="${x}" y="${y + top * CELL.height}" width="${characters.length * CELL.width}" height="${height * CELL.height}" fill="${fill}"/>`;
  if (look.bar) return [box(look.bar, look.colour)];
  const style = `fill="${look.colour}"${look.isBold ? ' font-weight="bold"' : ''}`;
  const words = [...characters.join('').matchAll(/\S+/g)].map(({ 0: word, index }) => {
    const text = word.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<text x="${x + index * CELL.width}" y="${y + CELL.baseline}" ${style}>${text}</text>`;
  });
  return [...(look.fill ? [box([0, 1], look.fill)] : []), ...words];
}

export function screenToSvg(emulator, themeName) {
  const theme = THEMES[themeName];
  const [width, height] = [
    emulator.cols * CELL.width + 2 * MARGIN,
    emulator.rows * CELL.height + 2 * MARGIN,
  ];
  const shapes = Array.from({ length: emulator.rows }, (_, row) =>
    [...runsOf(emulator.buffer.active.getLine(row), emulator.cols, theme)]
      .flatMap((run) => drawRun(run, row))
      .join(''),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="10" fill="${theme.background}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, monospace" font-size="16.6">`,
    ...shapes,
    '</g></svg>\n',
  ].join('\n');
}
