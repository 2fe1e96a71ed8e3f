// Preloaded into each measured process, to leave its peak memory in kilobytes.
process.on('exit', () => {
  require('node:fs').appendFileSync(process.env.PEAK_FILE, `${process.resourceUsage().maxRSS}\n`);
});
