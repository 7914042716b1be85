/** Shows the HTML of a report in the document of a sandboxed frame. */

/** The width of A4 and of the gutters, in CSS pixels. */
export const PREVIEW_WIDTH = 826;

/**
 * An A4 sheet with the margins of the Word document, and a gap before each chapter, which starts a page there. The title
 * page is shortened to fit the frame, and the bottom padding lets the last section scroll to the top.
 */
const SHEET_STYLE = `
html { background: rgb(128 128 128 / 15%); }
body {
  box-sizing: border-box; width: 210mm; max-width: none; min-height: 297mm; margin: 16px auto;
  padding: 20mm 15mm 120mm 30mm; background: white; box-shadow: 0 1px 4px rgb(0 0 0 / 30%);
}
body > h1:not(:first-child) {
  margin: 20mm -15mm 1em -30mm; padding: 20mm 15mm 0 30mm; border-top: 12px solid rgb(128 128 128 / 30%);
}
header { min-height: 170mm; }
body > :not(h1) { scroll-margin-top: 16px; }`;

/** Makes the children of `current` equal to those of `next`. Unchanged nodes stay, so that they need no new layout. */
function patchChildren(current: Element, next: Element): void {
  const [currentNodes, nextNodes] = [[...current.childNodes], [...next.childNodes]];
  while (currentNodes.at(-1)?.isEqualNode(nextNodes.at(-1) ?? null)) {
    currentNodes.pop();
    nextNodes.pop();
  }
  const suffixStart = current.childNodes.item(currentNodes.length);
  nextNodes.forEach((nextNode, index) => {
    const node = currentNodes.at(index);
    if (!node) current.insertBefore(nextNode, suffixStart);
    else if (!node.isEqualNode(nextNode)) node.replaceWith(nextNode);
  });
  for (const node of currentNodes.slice(nextNodes.length)) node.remove();
}

/** Unlike a new `srcdoc`, this keeps the scroll position and does not flicker. */
export function updatePreviewDocument(preview: Document, html: string): void {
  const next = new DOMParser().parseFromString(html, 'text/html');
  preview.documentElement.lang = next.documentElement.lang;
  patchChildren(preview.head, next.head);
  patchChildren(preview.body, next.body);
}

export function initializePreviewDocument(preview: Document): void {
  preview.documentElement.append(Object.assign(preview.createElement('style'), { textContent: SHEET_STYLE }));
  // Events in a frame do not reach the window, whose shortcuts and drop handling must work there too.
  preview.addEventListener('keydown', (event) => {
    if (!document.body.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  });
  for (const type of ['dragover', 'drop']) preview.addEventListener(type, (event) => event.preventDefault());
  // In a `srcdoc` frame, a fragment link would load the application's own URL.
  preview.addEventListener('click', (event) => {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    preview.getElementById(href.slice(1))?.scrollIntoView();
  });
}
