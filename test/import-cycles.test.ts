import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/lib/machine.js';

type Edge = [from: string, to: string];

const SOURCE = join(ROOT, 'src');
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(ts|vue)$/.test(file));

const VALUE_IMPORT = /^(?:import|export) (?!type )(?:[^;']*from )?'([^']+)';/gm;
const ANY_IMPORT = /(?:from |import\(?\s*)'([^']+)'/g;

function importsMatching(pattern: RegExp) {
  return files.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), 'utf8').matchAll(pattern)].flatMap(([, name]): Edge[] => {
      const path = name!.startsWith('.') ? posix.join(file, '..', name!) : name!.replace(/^@/, '');
      const target = [path, `${path}.ts`, `${path}/index.ts`].find((each) => files.includes(each));
      return target ? [[file, target]] : [];
    }),
  );
}

function cyclesIn(edges: Edge[]) {
  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(node: string, path: string[]) {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(' → '));
    if (visited.has(node)) return;
    visited.add(node);
    for (const [from, to] of edges) if (from === node) visit(to, [...path, node]);
  }
  for (const [from] of edges) visit(from, []);
  return cycles;
}

test('no modules import each other’s values in a cycle', () => {
  const edges = importsMatching(VALUE_IMPORT);
  expect(edges).toContainEqual(['renderer/App.vue', 'renderer/connection/table.ts']);
  expect(cyclesIn(edges)).toEqual([]);
});

test('the page’s features do not import each other in a cycle', () => {
  const featureOf = (file: string) => /^renderer\/features\/([^/]+)/.exec(file)?.[1];
  const edges = importsMatching(ANY_IMPORT).flatMap((edge): Edge[] => {
    const [from, to] = edge.map(featureOf);
    return from && to && from !== to ? [[from, to]] : [];
  });
  expect(edges).toContainEqual(['home', 'common']);
  expect(cyclesIn(edges)).toEqual([]);
});
