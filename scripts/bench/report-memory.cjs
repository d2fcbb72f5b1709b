// Preloaded into a process, to print its peak memory in KiB as it exits.
process.on('exit', () => require('node:fs').writeSync(2, `${process.resourceUsage().maxRSS}`));
