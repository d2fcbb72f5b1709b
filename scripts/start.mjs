// `npm start -- ARGS`: builds if need be, then runs the command in the folder where npm was called.
await import('./ensure-built.mjs');
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bin/wordgames.js');
