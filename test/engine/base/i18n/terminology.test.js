// Each concept has one term in each language. The glossary in docs/method.md lists the terms.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Each term, with a pattern for the start of its rejected synonyms. */
const REJECTED_SYNONYMS = {
  uk: {
    'вихідний показник': 'підсумков\\p{L}+ показник',
    показник: 'метрик',
    прогін: 'прогон$',
    реплікація: '(кількість|число|замало|\\d+) (повторень|повторення)',
    розігрів: 'розг[іо]н|прогрів',
    зерно: 'початков\\p{L}+ числ',
    місткість: 'ємн[іо]ст',
    завантаження: 'завантажен[іо]ст|коефіцієнт\\p{L}* використання',
    активізація: 'активаці',
    'тип процесу': 'тип(у|ом)? процесів',
    експеримент: 'дослід(и|у|ів|ах)?$',
    'серія прогонів': 'розгортк',
    'усталений режим': 'стаціонарн\\p{L}+ режим',
    поломка: 'час\\p{L}* до відмови|відмовля(є|ють)$',
    'точка зупинки': 'точ\\p{L}+ (зупину|переривання)',
    'таблиця ручного моделювання': 'ручн\\p{L}+ таблиц',
    'список (у GPSS)': 'ланцю[гз](?!\\p{L}* Маркова)',
    'багатоканальний пристрій': '(місткість|ємність) пам’яті',
    транзакт: 'транзакці',
    фішка: '(маркер|токен)',
    комірка: 'клітин[кцо]',
    тека: 'пап[кцо]',
    'дискретно-подієве': 'дискретно-подійн',
    експоненційний: 'експоненціальн',
    збігатися: 'співпад',
    наладник: 'наладчик',
    'апостроф ’': "\\p{sc=Cyrillic}+['ʼ][яюєї]",
  },
  ru: {
    'выходной показатель': 'итогов\\p{L}+ показател',
    показатель: 'метрик',
    репликация: '(число|мало|\\d+) повторений',
    'длительность прогона': 'длин\\p{L}+ прогона',
    разогрев: 'разгон|прогрев',
    зерно: 'начальн\\p{L}+ числ|затравк',
    ёмкость: 'вместимост|емкост',
    загрузка: 'загруженност|коэффициент\\p{L}* использования',
    активизация: 'активаци',
    'тип процесса': 'тип(а|ом)? процессов',
    эксперимент: 'опыт(ы|а|ов|ах)?$',
    'серия прогонов': 'разв[её]ртк',
    'установившийся режим': 'стационарн\\p{L}+ режим',
    поломка: 'врем\\p{L}+ до отказа|отказыва(ет|ют)$',
    'точка останова': 'точ\\p{L}+ (остановки|прерывания)',
    'таблица ручного моделирования': 'ручн\\p{L}+ таблиц',
    'список (в GPSS)': 'цеп(ь|и|ью|ей|ях)$(?! Маркова)',
    'многоканальное устройство': 'ёмкость памяти',
    транзакт: 'транзакци',
    фишка: '(маркер|токен)',
  },
};

/** In a pattern, `$` is the end of a word. */
function findRejectedSynonyms(text, language) {
  return Object.entries(REJECTED_SYNONYMS[language]).flatMap(([term, pattern]) => {
    const source = pattern.replaceAll('$', '(?!\\p{L})').replaceAll(' ', '\\s+');
    const matches = text.match(new RegExp(`(?<!\\p{L})(?:${source})\\p{L}*`, 'giu')) ?? [];
    return matches.map((synonym) => `${synonym} → ${term}`);
  });
}

/** Omits the other language's column from the glossary. */
function readPageText(path, language) {
  const text = readFileSync(path, 'utf8');
  if (!path.endsWith('method.md')) return text;
  return text.replace(/^\|.*/gm, (row) =>
    row
      .split('|')
      .toSpliced(language === 'uk' ? 3 : 2, 1)
      .join('|'),
  );
}

function listTexts(language) {
  return [
    ...globSync(`resources/locales/${language}/*.json`).map((path) => [path, readFileSync(path, 'utf8')]),
    ...globSync(`docs/${language}/*.md`).map((path) => [path, readPageText(path, language)]),
    ...globSync('resources/examples/*/about.json').map((path) => [
      path,
      JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))[language]),
    ]),
  ];
}

test.each(['uk', 'ru'])('no string, example or help page in %s has a rejected synonym', (language) => {
  const errors = listTexts(language).flatMap(([path, text]) =>
    findRejectedSynonyms(text, language).map((error) => `${path}: ${error}`),
  );
  expect(errors).toEqual([]);
});

test.each([
  ['uk', 'Додайте Підсумкові\nпоказники після розгону.', 2],
  ['uk', "Ім'я досліду", 2],
  ['uk', 'Дослідження прогону: ланцюг Маркова, ім’я, відмова в обслуговуванні.', 0],
  ['ru', 'Цепь текущих событий после разгона', 2],
  ['ru', 'Опытный пользователь, цепочка вызовов и цепь Маркова', 0],
])('in %s, "%s" has %i rejected synonyms', (language, text, expectedCount) => {
  expect(findRejectedSynonyms(text, language)).toHaveLength(expectedCount);
});
