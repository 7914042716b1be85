/** A module bundled into the text of a function body; see vite.plugins.js. */
declare module '*?source' {
  const source: string;
  export default source;
}
