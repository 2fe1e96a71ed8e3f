/** The map's script is bundled with its stylesheet as text. */
declare module '*/story-map.css' {
  const text: string;
  export default text;
}
