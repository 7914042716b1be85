/** JSON text by path. */
export const files = import.meta.glob<string>('../../../../resources/locales/uk/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
