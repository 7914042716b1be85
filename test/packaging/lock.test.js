import { expect, test } from 'vitest';
import { packages } from '../../package-lock.json';
import manifest from '../../package.json';

// `npm install` drops this field. Without it `npm ci` runs node-gyp for nothing, and fails where there is no Python.
test('the lock keeps "gypfile": false for better-sqlite3', () => {
  expect(packages['node_modules/better-sqlite3'].gypfile).toBe(false);
});

test('the lock names no registry, and agrees with package.json', () => {
  expect(Object.keys(packages).filter((path) => packages[path].resolved)).toEqual([]);
  expect(packages['']).toMatchObject({
    dependencies: manifest.dependencies,
    devDependencies: manifest.devDependencies,
  });
});
