import { parseAddress } from '@shared/protocol/address';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reasonOf } from '../support/outcomes';

test.each([
  ['192.168.1.20:47801', '192.168.1.20:47801'],
  ['192.168.1.20', '192.168.1.20:47800'],
  ['192.168.1.20:', '192.168.1.20:47800'],
  ['  192. 168 .1.20 : 47801\n', '192.168.1.20:47801'],
  ['192.168.1.20 47801', '192.168.1.20:47801'],
  ['192 168 1 20', '192.168.1.20:47800'],
  ['192,168,1,20;47801', '192.168.1.20:47801'],
  ['192.168.1.20.47801', '192.168.1.20:47801'],
  ['192.168.001.020', '192.168.1.20:47800'],
  ['１９２．１６８．１．２０：４７８０１', '192.168.1.20:47801'],
  ['http://192.168.1.20:47801/', '192.168.1.20:47801'],
  ['HTTPS://192.168.1.20', '192.168.1.20:47800'],
  ['http//192.168.1.20', '192.168.1.20:47800'],
  ['http:\\\\192.168.1.20\\', '192.168.1.20:47800'],
  ['ws://192.168.1.20:80/socket', '192.168.1.20:80'],
  ['<http://192.168.1.20:47801>', '192.168.1.20:47801'],
  ['192.168.1.20:47801.', '192.168.1.20:47801'],
  ['Sams-Laptop.local', 'sams-laptop.local:47800'],
  ['kitchen.local.:5000', 'kitchen.local:5000'],
  ['küche.local', 'xn--kche-0ra.local:47800'],
  ['localhost', 'localhost:47800'],
  ['ws:5000', 'ws:5000'],
  ['httpbox 5000', 'httpbox:5000'],
  ['fd00::12', '[fd00::12]:47800'],
  ['::1', '[::1]:47800'],
  ['[FD00:0:0::12]', '[fd00::12]:47800'],
  ['http://[fd00::12]:47801/', '[fd00::12]:47801'],
  ['[fd00::12] 47801', '[fd00::12]:47801'],
])('%j is %s', (typed, address) => {
  expect(parseAddress(typed)).toEqual({ ok: true, value: { address } });
});

test('a pasted invitation keeps its code', () => {
  expect(parseAddress('http://10.0.0.5:47800/#code=0421')).toEqual({
    ok: true,
    value: { address: '10.0.0.5:47800', code: '0421' },
  });
});

test.each([
  ['', /empty/],
  ['http://', /empty/],
  ['192.168.1', /not a whole address/],
  ['192.168..20', /not a whole address/],
  ['192.168.1.300', /not a whole address/],
  ['4821', /not a whole address/],
  ['Sam’s table', /not a whole address/],
  ['sam@10.0.0.5', /not a whole address/],
  ['fd00:::12', /not a whole address/],
  ['10.0.0.5:0', /1 to 65535/],
  ['10.0.0.5:478000', /1 to 65535/],
  ['10.0.0.5:port', /1 to 65535/],
  ['fe80::1%eth0', /another of the host’s/],
])('%j is refused with the reason', (typed, reason) => {
  expect(reasonOf(parseAddress(typed))).toMatch(reason);
});

test('whatever is accepted can be dialled, and reads back the same', () => {
  const unit = fc.constantFrom(...'0129af.:[] /-x', '192.168.', '::', 'http://', '.local');
  fc.assert(
    fc.property(fc.string({ unit }), (typed) => {
      const parsed = parseAddress(typed);
      if (!parsed.ok) return;
      expect(URL.canParse(`ws://${parsed.value.address}/`)).toBe(true);
      expect(parseAddress(parsed.value.address)).toEqual(parsed);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
