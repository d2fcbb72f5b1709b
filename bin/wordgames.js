#!/usr/bin/env node
// An older Node would fail later, with an error that names no cause. This file keeps to syntax that
// any Node reads, and to the range of "engines" in package.json.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major > 22 || (major === 22 && minor >= 3) || (major === 20 && minor >= 19)) {
  require('../dist/launch.js').launch();
} else {
  console.error(
    `wordgames needs Node 20.19 or a later 20, or 22.3 or later, and this is ${process.versions.node}. Get one from https://nodejs.org`,
  );
  process.exitCode = 2;
}
