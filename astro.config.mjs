import { defineConfig } from 'astro/config';
import turnto from 'turnto/astro';

// Seventy Days. Astro's usual folder, dist, holds turnto itself.
export default defineConfig({ outDir: './build', integrations: [turnto({ pdf: true })] });
