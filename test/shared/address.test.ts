import { parseAddress } from '@shared/protocol/address';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyOf } from '../support/outcomes';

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
  ['', 'net.addressEmpty'],
  ['http://', 'net.addressEmpty'],
  ['192.168.1', 'net.addressIncomplete'],
  ['192.168..20', 'net.addressIncomplete'],
  ['192.168.1.300', 'net.addressIncomplete'],
  ['4821', 'net.addressIncomplete'],
  ['Sam’s table', 'net.addressIncomplete'],
  ['sam@10.0.0.5', 'net.addressIncomplete'],
  ['fd00:::12', 'net.addressIncomplete'],
  ['10.0.0.5:0', 'net.addressPort'],
  ['10.0.0.5:478000', 'net.addressPort'],
  ['10.0.0.5:port', 'net.addressPort'],
  ['fe80::1%eth0', 'net.addressScoped'],
])('%j is refused with the reason', (typed, code) => {
  expect(whyOf(parseAddress(typed)).code).toBe(code);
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
