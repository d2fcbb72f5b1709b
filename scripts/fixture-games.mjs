// The games in fixtures/games: between them, every action, fault and end reason of both games.
import { runInProcess } from './in-process.mjs';
import { fromRoot } from './paths.mjs';

const INTERRUPT = Symbol('Ctrl-C');
const SAY_NOTHING = Symbol('keep the input open');

const wordlink = (options, ...lines) => ({ command: `wordlink play ${options}`, lines });
const lineword = (options, ...lines) => ({
  command: `lineword play --dict english --board marse/tilon/edcau/pghir/tebos ${options}`,
  lines,
});
const scripted = (options, ...lines) => lineword(`--clock script ${options}`, ...lines);
const at = (ms, word) => JSON.stringify({ word, at: ms });

export const FIXTURE_GAMES = {
  'wordlink-unknown-word': wordlink('--dict classic --level 2', 'Tea', 'doog'),
  'wordlink-wrong-letter': wordlink(
    '--dict kids --players 2',
    ...'grass sunny yellow world dog out'.split(' '),
  ),
  'wordlink-repeated': wordlink('--dict classic --players 2', 'dad', 'dad'),
  'wordlink-above-level': wordlink('--dict classic', 'zero'),
  'wordlink-no-word': wordlink(
    '--dict classic --level 2',
    ...'may say uncle red day my'.split(' '),
  ),
  'wordlink-resigned': wordlink('--dict classic --opponent perfect', 'tea', '/hint', '/giveup'),
  'wordlink-goal': wordlink('--dict kids --goal 2 --retries 1 --name A', 'cat', 'zzz', 'egg'),
  'wordlink-quit': wordlink(
    '--dict kids --opponent random --opening 3 --seed 42',
    '/nonsense',
    '/quit',
  ),
  'wordlink-input-ended': wordlink('--dict kids --opponent random --seed 42', 'cat'),
  'wordlink-interrupted': wordlink('--dict classic --focus FOCUS', 'cafe', INTERRUPT),
  'wordlink-move-limit': wordlink('--dict classic --max-moves 2', '{oops', 'tea'),
  'lineword-quit': scripted(
    '',
    'MAR',
    'ma',
    'zoo',
    'mrs',
    'mar',
    at(5001, 'ram'),
    '{oops',
    'r',
    'c',
    'q',
  ),
  'lineword-time-up': scripted('', at(179_999, 'smear'), at(180_000, 'mars')),
  'lineword-time-up-in-silence': lineword('--seconds 1', SAY_NOTHING),
  'lineword-input-ended': scripted(
    '--untimed',
    'mars',
    'trail',
    'animal',
    at(900_000, 'cat'),
    'stealing',
  ),
  'lineword-interrupted': scripted('', at(1200, 'arms'), INTERRUPT),
  'lineword-move-limit': {
    command: 'lineword play --dict english --seed 42 --clock script --max-moves 2',
    lines: ['gusty', 'typist'],
  },
};

export const fixturePath = (name) => fromRoot('fixtures', 'games', `${name}.jsonl`);

export async function recordFixture({ command, lines }) {
  const focus = fromRoot('fixtures', 'word-lists', 'flat.json');
  const args = command
    .split(/ +/)
    .filter(Boolean)
    .map((word) => (word === 'FOCUS' ? focus : word));
  const remaining = [...lines];
  let players;
  const respond = (record, host) => {
    players ??= record.players;
    if (!record.next || (players && players[record.next.player - 1] !== 'input')) return undefined;
    const line = remaining.shift() ?? null;
    if (line === INTERRUPT) host.emit('SIGINT');
    return typeof line === 'symbol' ? undefined : line;
  };
  return (await runInProcess([...args, '--json'], { respond })).stdout;
}
