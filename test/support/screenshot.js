/** Regenerates the README's picture: `npm run build && node test/support/screenshot.js`. */
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import config from '../../playwright.config.js';
import { getButton, openModel, openScreenById } from '../browser/shell.js';
import { spawnService } from './built.js';

/** Constant times make several activations simultaneous. */
const MODEL = `model "Machine shop" unit "min"
run until 480

resource Lathe capacity 2
resource Mill
resource Grinder
resource Inspector

process Gear priority 2 {
  use Lathe for 6
  use Mill for 5
  use Inspector for 2
}

process Shaft priority 1 {
  use Lathe for 4
  use Grinder for 9
  use Inspector for 3
}

source Gears every 4 { start Gear }
source Shafts every 6 { start Shaft }`;

const MODEL_TIME = 60;
const ACTIVATION_COUNT = 5;
/** The time into the last step's animation at which the picture is taken. */
const ANIMATION_TIME_MS = 320;

using home = mkdtempDisposableSync(join(tmpdir(), 'proclab-'));
await using browser = await chromium.launch(config.use.launchOptions);
const service = await spawnService({ db: join(home.path, 'runs.db'), home: home.path });
try {
  const page = await browser.newPage({ locale: 'en-US', colorScheme: 'light', viewport: { width: 1280, height: 680 } });
  await page.clock.install();
  await page.goto(service.url);
  await openModel(page, { home: home.path }, MODEL, 'shop.plab');
  await openScreenById(page, 'step');
  await page.getByRole('tab', { name: 'Scheme' }).click();
  await page.getByLabel('To time').fill(String(MODEL_TIME));
  await getButton(page, 'Go').click();
  await expect(page.getByLabel('Clock', { exact: true })).toHaveText(String(MODEL_TIME));
  await page.locator('[data-token]').first().waitFor();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  for (let index = 0; index < ACTIVATION_COUNT; index++) {
    await page.keyboard.press('ArrowRight');
    await page.waitForTimeout(500);
  }
  await page.mouse.move(0, 0);
  await getButton(page, 'Go').blur();
  await page.clock.runFor(ANIMATION_TIME_MS);
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await service.stop();
}
