<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { LANGUAGES } from '../../engine/base/i18n/message.ts';
  import Menu from '../controls/Menu.svelte';
  import { locale, t } from '../platform/locale.svelte.ts';
  import { updatePreferences } from '../platform/preferences.svelte.ts';
  import { theme, THEME_CHOICES } from '../platform/theme.svelte.ts';

  /** Each name is in its own language, so that it is recognisable in any locale. */
  const LANGUAGE_NAMES = { en: 'English', uk: 'Українська', ru: 'Русский' };

  const languages = $derived(
    LANGUAGES.map((language) => ({
      label: LANGUAGE_NAMES[language],
      checked: language === locale.language,
      action: () => updatePreferences({ language }),
    })),
  );
  const themes = $derived(
    THEME_CHOICES.map((choice) => ({
      label: t(`shell:theme.${choice}`),
      checked: choice === theme.choice,
      action: () => updatePreferences({ theme: choice }),
    })),
  );
</script>

<Menu variant="quiet" icon={Languages} label={t('shell:language')} items={languages} />
<Menu variant="quiet" icon={theme.resolved === 'dark' ? Moon : Sun} label={t('shell:theme.title')} items={themes} />
