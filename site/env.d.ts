/// <reference types="astro/client" />

declare module 'virtual:turnto/publication' {
  const publication: import('../schema/publication.ts').Publication | undefined;
  export default publication;
}
