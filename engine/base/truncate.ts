/** Returns at most `maxLength` characters, ending with an ellipsis if `text` was truncated. */
export function truncateText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
}
