import { expect, test } from 'vitest';
import { findAnswers } from '../../../engine/teaching/variant-lookup.ts';

const findLabels = (path, labels) =>
  findAnswers(
    path,
    labels.map((label) => ({ label, figures: [] })),
  ).map(({ label }) => label);

const NUMBERS = Array.from({ length: 30 }, (_, index) => String(index + 1));

test.each([
  ['lab1_v3.plab', ['3']],
  ['ЛР1 варіант 3.plab', ['3']],
  ['КН-21 вар3.plab', ['3']],
  ['КН-21/Бондар 3.plab', ['3']],
  ['kn21_bondar_3.plab', ['3']],
  ['Лабораторна робота №2 Вариант №14.plab', ['14']],
  ['2 лаба 5 вариант.plab', ['5']],
  ['Бондар І.В. 7 варіант.plab', ['7']],
  ['4 (1).plab', ['4']],
  ['7.plab.txt', ['7']],
  ['V07.PLAB', ['7']],
  ['7/model.plab', ['7']],
  ['lab 2\\7\\model.plab', ['7']],
  ['lab1_12.plab', ['12']],
  ['5 12.03.2026.plab', ['5']],
  ['Іван Бондар_17_assignsubmission_file_/в9.plab', ['9']],
  ['Іван Бондар_17_assignsubmission_file_/model.plab', []],
  ['lab1/x.plab', []],
  ['КН-21/model (2).plab', []],
  ['група 12/ЛР 3.plab', []],
  ['3/v31.plab', []],
  ['3/model 4.plab', ['3', '4']],
])('among numbered variants, %s means %j', (path, expected) => {
  expect(findLabels(path, NUMBERS)).toEqual(expected);
});

test.each([
  ['Бондар.plab', ['1 КН-21 Бондар Іван']],
  ['КН-21 вар3.plab', ['3 КН-21 Коваль Петро']],
  ['lab1 КН-21 Коваль Олена.plab', ['2 КН-21 Коваль Олена']],
  ['Олена Коваль_3_assignsubmission_file/lab1.plab', ['2 КН-21 Коваль Олена']],
  ['коваль_3.plab', ['3 КН-21 Коваль Петро']],
  ['Коваль.plab', ['2 КН-21 Коваль Олена', '3 КН-21 Коваль Петро']],
  ['Бондар v2.plab', ['1 КН-21 Бондар Іван', '2 КН-21 Коваль Олена']],
  ['Іван Шевченко.plab', []],
  ['КН-21/x.plab', []],
])('in a class list, %s means %j', (path, expected) => {
  expect(findLabels(path, ['1 КН-21 Бондар Іван', '2 КН-21 Коваль Олена', '3 КН-21 Коваль Петро'])).toEqual(expected);
});

test.each([
  ['v1.plab', ['1']],
  ['кн_12.plab', ['КН 12']],
  ['12 кн.plab', ['КН 12']],
  ['2-3.plab', ['2.3']],
  ['v121.plab', []],
])('among compound labels, %s means %j', (path, expected) => {
  expect(findLabels(path, ['1', '12', 'КН 12', '2.2', '2.3', '3.2'])).toEqual(expected);
});
