// Preloaded into each measured process, to leave its peak memory in kilobytes.
process.on('exit', () => {
  // A thread's memory is counted in its process's.
  if (!require('node:worker_threads').isMainThread) return;
  require('node:fs').appendFileSync(process.env.PEAK_FILE, `${process.resourceUsage().maxRSS}\n`);
});
