declare module '*.grammar' {
  export const parser: import('@lezer/lr').LRParser;
}

declare module '*.grammar.terms' {
  const terms: Readonly<Record<string, number>>;
  export = terms;
}
