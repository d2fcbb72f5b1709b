// Files of tests run side by side, and mocha gives each of them these hooks.
import { endPrograms } from './binary.mjs';
import { noteTest, printSkipped } from './tools.mjs';

export const mochaHooks = {
  beforeEach() {
    noteTest(this.currentTest);
  },
  afterEach() {
    noteTest(undefined);
    return endPrograms();
  },
  afterAll: printSkipped,
};
