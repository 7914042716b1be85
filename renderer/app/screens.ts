import { getCurrentRoute } from '../platform/navigation.svelte.ts';
import type { Screen } from '../screens/definition.ts';

type RegisteredScreen = Screen & { readonly id: string };

const modules = import.meta.glob<Screen>('../screens/*/screen.ts', { eager: true, import: 'default' });

export const screens = Object.entries(modules)
  .map(([path, screen]) => ({ ...screen, id: path.split('/')[2] }))
  .sort((a, b) => a.order - b.order);

export const findCurrentScreen = (): RegisteredScreen | undefined =>
  screens.find(({ id }) => id === getCurrentRoute().screen);

/** Lists the screens under `parentId`, or the top-level screens if it is undefined. */
export const listChildScreens = (parentId?: string): RegisteredScreen[] =>
  screens.filter(({ parent }) => parent === parentId);
