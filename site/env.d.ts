declare module 'virtual:turnto/publication' {
  const publication: import('../schema/publication.ts').Publication;
  export default publication;
}
