// Labs built only in forms. Random streams are keyed by name, so results must equal those of the text model exactly.
import { resolve } from 'node:path';
import { expect, test } from './fixtures.js';
import { addStep, selectOption, addDeclaration, expectNoErrors, fillFields, openTab } from './forms.js';
import { getButton, openScreenById, openModel, runModel } from './shell.js';

async function fillUniformDuration(form, label, mean, halfWidth) {
  await selectOption(form, label, 'mean ± spread');
  await fillFields(form, { Mean: mean, '± Spread': halfWidth });
}

async function expectLabResults(lab, page, app) {
  await expectNoErrors(page);
  await runModel(page);
  const fetchMetrics = async (...args) => JSON.parse((await app.proclab(...args, '--json')).stdout).metrics;
  const expected = await fetchMetrics('run', resolve(`test/cases/labs/${lab}.plab`), '--no-save');
  expect(Object.keys(expected).length).toBeGreaterThan(20);
  expect(await fetchMetrics('runs', 'show', '1')).toEqual(expected);
}

test.beforeEach(async ({ page, app }) => {
  await openModel(page, app, '');
  await openScreenById(page, 'model');
});

test('an airport, where a plane that cannot land circles', async ({ page, app }) => {
  const addCountStep = async (owner, counter, block) => {
    await addStep(owner, 'Count one more', { What: counter }, block);
    await getButton(page, `Create counter ${counter}`).click();
  };
  const outbound = await addDeclaration(page, 'Add a process type', 'Outbound', { Priority: '1' });
  await addStep(outbound, 'Use a resource for a time', { Resource: 'Runway', Value: '2' });
  await getButton(page, 'Create resource Runway').click();
  await addCountStep(outbound, 'tookOff');

  const inbound = await addDeclaration(page, 'Add a process type', 'Inbound');
  await addStep(inbound, 'Remember a value', { Name: 'circles', Value: '0' });
  await addStep(inbound, 'Repeat forever');
  const seize = await addStep(inbound, 'Seize a resource', {}, 0);
  await selectOption(seize, 'Wait at most', 'number or formula');
  await fillFields(seize, { Value: '0' });
  const leave = inbound.getByRole('button', { name: 'Leave the system' });
  await addStep(inbound, 'If … otherwise', { Condition: 'circles == 5' }, 0);
  await addCountStep(inbound, 'diverted', 0);
  await leave.dragTo(getButton(inbound, 'Add a step inside').first());
  await addStep(inbound, 'Count one more', { What: 'circles' }, 1);
  await addStep(inbound, 'Hold for a time', { Value: '5' }, 1);
  await addStep(inbound, 'Go to the next round', {}, 1);
  await addStep(inbound, 'Leave the loop', {}, 2);
  await addStep(inbound, 'Hold for a time', { Value: '2' });
  await addStep(inbound, 'Release a resource');
  await addCountStep(inbound, 'landed');

  await openTab(page, 'Arrivals');
  const approach = await addDeclaration(page, 'Add an input flow', 'Approach');
  await fillUniformDuration(approach, 'Interval', '10', '5');
  await selectOption(approach, 'Process type', 'Inbound');
  await fillUniformDuration(await addDeclaration(page, 'Add an input flow', 'Gate'), 'Interval', '10', '2');
  await openTab(page, 'Run settings');
  await fillFields(page, { 'Run until': '24 * 60' });
  await expectLabResults('airport', page, app);
});
