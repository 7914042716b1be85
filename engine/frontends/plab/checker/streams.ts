import type { Range } from '../syntax/tree.ts';

interface Draw extends Range {
  readonly stream: number;
}

/** One stream for each draw in the text of a declaration, however often and in whatever order it is checked. */
export class Streams {
  private readonly draws = new Map<string, Map<Range, Draw>>();
  private count = 0;

  getStreamIndex(declaration: string, node: Range): number {
    const draws = this.draws.getOrInsertComputed(declaration, () => new Map());
    return draws.getOrInsertComputed(node, ({ from, to }) => ({ from, to, stream: this.count++ })).stream;
  }

  keys(): string[] {
    const keys = new Array<string>(this.count);
    for (const [declaration, draws] of this.draws) {
      const inOrder = [...draws.values()].sort((a, b) => a.from - b.from || a.to - b.to);
      inOrder.forEach(({ stream }, index) => (keys[stream] = `${declaration}#${index + 1}`));
    }
    return keys;
  }
}
