import Database from 'better-sqlite3';
import { expect, test } from './fixtures.js';
import { getButton, openScreenById, getHeadlineValue, openModel, runModel } from './shell.js';

test('a run that cannot be saved stays on the screen, and is saved once that is possible', async ({ page, app }) => {
  await openModel(page, app, 'run until 10\nresource Desk\nprocess Job { use Desk for 4 }\nstart Job()\n');
  const database = new Database(app.db);
  database.exec(`CREATE TRIGGER refuse BEFORE INSERT ON runs BEGIN SELECT raise(ABORT, 'no room'); END`);
  await runModel(page);
  await openScreenById(page, 'start');
  await openScreenById(page, 'results');
  await expect(page.getByText('This run has not been saved.')).toBeVisible();
  await expect(getHeadlineValue(page, 'Desk.utilization')).toHaveText('0.4');

  database.exec('DROP TRIGGER refuse').close();
  await getButton(page, 'Try again').click();
  await expect(page.getByText('This run has not been saved.')).toBeHidden();
  expect(await app.call('runs/ids', {})).toHaveLength(1);
});
