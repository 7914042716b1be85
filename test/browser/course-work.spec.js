// The tool crib assignment in Ukrainian, from an empty model through a factorial design to the Word document.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './fixtures.js';
import { fillFields, getDeclaration, getField, selectOption } from './forms.js';
import { getButton, getHeadlineValue, openScreenById, pickFile, runModel } from './shell.js';

test.use({ locale: 'uk' });

const { metrics: REFERENCE_METRICS } = JSON.parse(readFileSync('test/cases/labs/tool-crib.json', 'utf8'));
const REFERENCE_NAMES = {
  'Комірник.utilization': 'Clerk.utilization',
  'Механік.life.mean': 'Mechanic.life.mean',
  'Черга[2].size.mean': 'Line[2].size.mean',
  'Черга[2].wait.mean': 'Line[2].wait.mean',
};
const TASK = 'Знайти завантаження комірника за 8 годин.';
const CONCLUSIONS = 'Завантаження лінійно залежить від часу видачі.';

const openTab = (page, name) => page.getByRole('tab', { name }).click();
const parseNumbers = (text) => text.match(/\d+,\d+/g).map((number) => Number(number.replace(',', '.')));

/** Types `name` into the name field of the declaration that was just added, and returns its row. */
async function enterName(page, name) {
  await expect(page.locator('input:focus')).toHaveAccessibleName('Ім’я');
  await page.keyboard.type(`${name}\n`);
  return getDeclaration(page, name);
}

async function addStep(owner, kind, values = {}) {
  await getButton(owner, 'Додати крок').click();
  await owner.page().getByRole('option', { name: kind, exact: true }).click();
  await fillFields(owner, values);
}

async function buildProcess(page) {
  await getButton(page, 'Додати тип процесу').dblclick();
  const mechanic = await enterName(page, 'Механік');
  await expect(getField(page, 'Ім’я')).toHaveCount(1);
  for (const [index, name] of ['клас', 'потреба'].entries()) {
    await getButton(mechanic, 'Параметр').click();
    await expect(getField(mechanic, 'Параметр').nth(index)).toBeFocused();
    await page.keyboard.type(`${name}\n`);
  }
  await fillFields(mechanic, { Пріоритет: 'клас' });
  await addStep(mechanic, 'Помістити до списку', { Список: 'Черга[клас]' });
  await getButton(page, 'Створити список Черга').click();
  await getButton(mechanic, 'До поля «Розмір масиву»').click();
  await expect(getField(getDeclaration(page, 'Черга'), 'Розмір масиву')).toBeFocused();
  await page.keyboard.type('2\n');
  await openTab(page, 'Процеси');
  await addStep(mechanic, 'Зайняти ресурс', { Ресурс: 'Комірник' });
  await getButton(page, 'Створити ресурс Комірник').click();
  await addStep(mechanic, 'Вилучити зі списку');
  await addStep(mechanic, 'Затримка на час', { Значення: 'потреба' });
  await addStep(mechanic, 'Звільнити ресурс');
}

/** `interval` and `service` are each a mean and a spread. The mean service time becomes a parameter. */
async function addSource(page, kind, interval, service) {
  const parameter = `видача${kind}`;
  await openTab(page, 'Потоки');
  await getButton(page, 'Додати вхідний потік').click();
  const source = await enterName(page, `Клас${kind}`);
  await selectOption(source, 'Інтервал', 'середнє ± розкид');
  await fillFields(source, { Середнє: interval[0], '± Розкид': interval[1] });
  await fillFields(source, { клас: kind, потреба: `${parameter} +- ${service[1]}` });
  await getButton(page, `Створити параметр ${parameter}`).click();
  await expect(getField(getDeclaration(page, parameter), 'Значення')).toBeFocused();
  await page.keyboard.type(`${service[0]}\n`);
}

/** Returns the text of each paragraph of the Word document at `path`. */
function readParagraphs(path) {
  const xml = strFromU8(unzipSync(readFileSync(path))['word/document.xml']);
  return xml.split('</w:p>').map((paragraph) => paragraph.replace(/<[^>]*>/g, '').replaceAll('\u00a0', ' '));
}

test('a course work goes from an empty model through a factorial design to its document', async ({ page, app }) => {
  await getButton(page, 'Нова модель').click();
  await buildProcess(page);
  await addSource(page, '1', ['420', '360'], ['300', '90']);
  await addSource(page, '2', ['360', '240'], ['100', '30']);
  await openTab(page, 'Прогін');
  await fillFields(page, { Назва: 'Комора', 'Час моделювання': '8 * 3600', Реплікацій: '200' });
  await runModel(page);
  const { metrics } = await app.proclab('runs', 'show', '1', '--json').then(({ stdout }) => JSON.parse(stdout));
  for (const [name, referenceName] of Object.entries(REFERENCE_NAMES)) {
    const [actual, expected] = [metrics[name], REFERENCE_METRICS[referenceName]];
    expect(Math.abs(actual.mean - expected.mean), name).toBeLessThan(actual.halfWidth + expected.halfWidth);
  }
  const utilization = metrics['Комірник.utilization'].mean.toFixed(4).replace('.', ',');
  await expect(getHeadlineValue(page, 'Комірник.utilization')).toContainText(utilization);
  await expect(page.getByText('Комірник: довжина черги не усталюється')).toBeVisible();

  await openScreenById(page, 'experiments');
  await openTab(page, 'План');
  await getButton(page, 'Додати фактор').click();
  await getField(page, 'Верхній').first().fill('240');
  await expect(page.getByText('видача1: значення в полі «Верхній» має бути більшим')).toBeVisible();
  await getField(page, 'Нижній').first().fill('180');
  await getButton(page, 'Виконати 4 сценарії').click();
  await expect(page.getByText('x1 = (видача1 − 210) / 30; x2 = (видача2 − 100) / 20')).toBeVisible();
  await expect(getButton(page, 'Виконати 4 сценарії')).toBeEnabled();

  await openScreenById(page, 'report');
  await getButton(page, 'Додати останні результати').click();
  await expect(page.getByRole('list', { name: 'Що входить до звіту' }).getByRole('listitem')).toHaveCount(2);
  await openTab(page, 'Титул');
  await fillFields(page, { 'Вид роботи': 'Курсова робота', Група: 'ІП-31' });
  await openTab(page, 'Текст');
  await fillFields(page, { Завдання: TASK, Висновки: CONCLUSIONS });
  await getButton(page, 'Зберегти DOCX').click();
  await pickFile(page, 'Курсова, вар. 7');
  await expect(page.getByText('Збережено Курсова, вар. 7.docx')).toBeVisible();

  const paragraphs = readParagraphs(join(app.home, 'Курсова, вар. 7.docx'));
  const expectedInOrder = [
    'Курсова робота',
    'на тему «Комора»',
    'Група: ІП-31',
    TASK,
    'Рисунок 1 — Схема моделі',
    'Таблиця 2 — Таблиця станів процесів (ТСП)',
    'Таблиця 12 — Матриця планування',
    CONCLUSIONS,
  ];
  expect(paragraphs.filter((text) => expectedInOrder.includes(text))).toEqual(expectedInOrder);
  expect(paragraphs).toContainEqual(expect.stringContaining(`${utilization} ± `));
  // In the steady state the utilisation is видача1 / 420 + видача2 / 360. The empty start lowers it by a few per cent.
  const coefficients = parseNumbers(paragraphs.find((text) => text.startsWith('y=')));
  for (const [index, expected] of [210 / 420 + 100 / 360, 30 / 420, 20 / 360].entries())
    expect(Math.abs(coefficients[index] / expected - 1), `coefficient ${index}`).toBeLessThan(0.05);
});
