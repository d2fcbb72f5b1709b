// The baseline for replay and grade: the least that any reader of the file must do.
const text = require('node:fs').readFileSync(process.argv[2], 'utf8');
for (const line of text.split('\n')) if (line !== '') JSON.parse(line);
