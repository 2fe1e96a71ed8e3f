// Preloaded into each measured process, to leave its peak memory in kilobytes.
process.on('exit', () =>
  require('node:fs').writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)),
);
