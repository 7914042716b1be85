import '@fontsource-variable/inter/index.css';
import '@fontsource-variable/jetbrains-mono/index.css';
import './platform/styles/tokens.css';
import './platform/styles/base.css';
import { mount } from 'svelte';
import { isConnected } from './platform/api/events.ts';
import { restoreLastModel } from './features/files/opening.ts';
import { restoreDisplayedRun } from './features/run/restore-run.ts';
import App from './app/App.svelte';
import { t } from './platform/locale.svelte.ts';
import { loadPreferences } from './platform/preferences.svelte.ts';
import { reportUnhandledRejections } from './platform/rejections.ts';
import { showErrorToast } from './platform/toasts.svelte.ts';

async function startApp(): Promise<void> {
  reportUnhandledRejections();
  // A database error is reported, and the application still mounts.
  await Promise.all([loadPreferences(), isConnected().then(restoreLastModel).then(restoreDisplayedRun)]).catch(
    showErrorToast,
  );
  mount(App, { target: document.body });
}

// Feature test for the newest built-in that the renderer uses: `proclab serve` may be opened in an old browser.
if ('getOrInsert' in Map.prototype) void startApp();
else document.body.textContent = t('shell:oldBrowser');
