/// <reference types="astro/client" />

/** edition/locals.ts, as the integration bundles it. */
declare module 'virtual:turnto/locals' {
  export const localsOf: typeof import('./edition/locals.ts').localsOf;
}

declare module '*.astro' {
  const component: Parameters<import('astro/container').experimental_AstroContainer['renderToResponse']>[0];
  export default component;
}

declare namespace App {
  type BookLocals = import('./edition/locals.ts').BookLocals;
  interface Locals extends BookLocals {}
}
