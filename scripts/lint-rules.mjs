// The ESLint rules that hold src/ to its layout.
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { fromRoot } from './paths.mjs';

const nameOf = (path) => relative(fromRoot('src'), path).replaceAll(sep, '/');

/** Listens for every way to import, and gives `check` the string that names the module. */
function onImports(check) {
  const listen = ({ source }) => typeof source?.value === 'string' && check(source);
  return {
    ImportDeclaration: listen,
    ImportExpression: listen,
    ExportNamedDeclaration: listen,
    ExportAllDeclaration: listen,
  };
}

/** Judges an import by the file that it leads to, however its path is written. */
const imports = {
  meta: { schema: false },
  create(context) {
    const [{ folder, imports: others, game, usesNode, usesDom }] = context.options;
    const allowed = [game === undefined ? folder : `games/${game}`, ...others];
    return onImports((source) => {
      const target = nameOf(resolve(dirname(context.filename), source.value));
      const isForbidden = source.value.startsWith('.')
        ? !allowed.some((name) => target.startsWith(`${name}/`)) ||
          (!usesNode && target.includes('/cli/')) ||
          (!usesDom && target.includes('/web/'))
        : !usesNode && isBuiltin(source.value);
      if (isForbidden) {
        context.report({ node: source, message: `${folder}/ may not import ${source.value}.` });
      }
    });
  },
};

function sourceOf(importer, path) {
  const file = resolve(dirname(importer), path.replace(/\.js$/, '.ts'));
  return existsSync(`${file}x`) ? `${file}x` : file;
}

const importsByFile = new Map();

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    const paths = [...text.matchAll(/(?:from |import\(?\s?)'(\.[^']*)'/g)];
    importsByFile.set(
      file,
      paths.map(([, path]) => sourceOf(file, path)),
    );
  }
  return importsByFile.get(file);
}

/** A chain of imports that leads from a file to the goal, if there is one. */
function findWay(file, goal, seen) {
  if (file === goal) return [file];
  if (seen.has(file)) return undefined;
  seen.add(file);
  for (const next of importsOf(file)) {
    const way = findWay(next, goal, seen);
    if (way !== undefined) return [file, ...way];
  }
  return undefined;
}

/** The usual plugins pass over imports of types, which tangle a design as much as any others. */
const noCircle = {
  create(context) {
    const { filename } = context;
    const seen = new Set();
    return onImports((source) => {
      const way =
        source.value.startsWith('.') && findWay(sourceOf(filename, source.value), filename, seen);
      if (!way) return;
      const message = `This closes a circle of imports: ${way.map(nameOf).join(' > ')}.`;
      context.report({ node: source, message });
    });
  },
};

export const LAYOUT_RULES = { imports, 'no-circle': noCircle };
