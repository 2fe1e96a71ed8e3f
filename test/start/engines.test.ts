import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

// Astro asks for unifont, whose 0.7.5 brings a package that needs Node 22. So package.json holds it at 0.7.4.
test('every package that is installed runs on every Node that turnto says it does', () => {
  const ours = read('package.json').engines.node;
  const stricter = Object.entries(read('package-lock.json').packages).filter(
    ([, { engines }]) => engines?.node && !subset(ours, engines.node),
  );
  expect(stricter.map(([path, { engines }]) => `${path} ${engines.node}`)).toEqual([]);
});
