/** SQLite folds the case of Latin letters only, so searched text is kept folded. */
export function foldSearchText(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е').replace(/[’ʼ]/g, "'");
}
