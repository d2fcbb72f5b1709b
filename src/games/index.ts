import type { GameKind } from '../engine/kind.js';
import { LINEWORD } from './lineword/index.js';
import { WORDLINK } from './wordlink/index.js';

/** The only list of games. Entry points hand it to the shared code, which names none. */
export const GAMES: readonly GameKind[] = [WORDLINK, LINEWORD];
