import { defineConfig } from 'vitest/config';

const SUITES: Record<string, string[]> = {
  soak: ['test/soak/*.soak.ts'],
  browsers: ['test/browsers/*.test.ts'],
};

export default defineConfig(({ mode }) => ({
  test: {
    include: SUITES[mode] ?? ['test/**/*.test.ts', '!test/browsers/**'],
    testTimeout: mode === 'soak' ? 3_600_000 : 120_000,
    hookTimeout: 180_000,
    // Loading the compiler afresh for every file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
  },
}));
