import { marked } from 'marked';

export interface Section {
  readonly heading: string;
  /** Starts with the heading's line. */
  readonly markdown: string;
}

/** Splits `page` before each heading. Text above the first heading is a section whose `heading` is empty. */
export function splitSections(page: string): Section[] {
  const sections: { heading: string; markdown: string }[] = [];
  for (const token of marked.lexer(page)) {
    if (token.type === 'heading') sections.push({ heading: token.text as string, markdown: token.raw });
    else if (sections.length === 0) sections.push({ heading: '', markdown: token.raw });
    else sections[sections.length - 1].markdown += token.raw;
  }
  return sections;
}
