/** The part of saxen's interface that `xml.ts` uses; the package has no type declarations. */
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(event: 'openTag', listener: (name: string, getAttributes: () => Record<string, string>) => void): void;
    on(event: 'closeTag', listener: (name: string) => void): void;
    on(event: 'text', listener: (text: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
  export function decode(text: string): string;
}
