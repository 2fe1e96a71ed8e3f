export { type BookOptions, turnto as default } from './output/site/astro/integration.ts';
