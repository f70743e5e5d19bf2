import { expect, test } from 'vitest';
import { withOwnUuid } from '../../scripts/build/mac-uuid';

const words = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer);
const header = (commands: number) => words(0xfeedfacf, 0x0100000c, 0, 2, commands, 40, 0, 0);
const SOURCE_VERSION = words(0x2a, 16, 0x1b, 0x1b);
const BEFORE_UUID = Buffer.concat([header(2), SOURCE_VERSION, words(0x1b, 24)]);
const CODE = Buffer.from('the rest of the program');
const ELECTRON = Buffer.concat([BEFORE_UUID, Buffer.alloc(16, 0x4c), CODE]);

test('a Mac app gets a UUID of its own, the same each time, and nothing else changes', () => {
  const ours = withOwnUuid(ELECTRON, 'org.wordtable.app');
  expect(ours).not.toEqual(ELECTRON);
  expect(ours).not.toEqual(withOwnUuid(ELECTRON, 'org.example.app'));
  expect(ours).toEqual(withOwnUuid(ELECTRON, 'org.wordtable.app'));
  expect(ours.subarray(0, BEFORE_UUID.length)).toEqual(BEFORE_UUID);
  expect(ours.subarray(BEFORE_UUID.length + 16)).toEqual(CODE);
});

test('an executable of another shape stops the build', () => {
  expect(() => withOwnUuid(CODE, 'app')).toThrow('Not a 64-bit Mach-O file');
  expect(() => withOwnUuid(Buffer.concat([header(1), SOURCE_VERSION]), 'app')).toThrow('no UUID');
});
