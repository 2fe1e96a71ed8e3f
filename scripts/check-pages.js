// Type-checks the .astro files, which tsc cannot read.
import { spawnSync } from 'node:child_process';

const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' };
const command = 'npx astro check --tsconfig site/tsconfig.json --minimumSeverity warning';
process.exitCode = spawnSync(command, { env, shell: true, stdio: 'inherit' }).status ?? 1;
