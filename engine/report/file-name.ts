/** Converts `title` to a file name that is valid on every operating system. */
export function asFileName(title: string): string {
  return title
    .replace(/[\s\\/:*?"<>|\p{Cc}]+/gu, ' ')
    .replace(/^[. ]+/, '')
    .slice(0, 100)
    .trim();
}
