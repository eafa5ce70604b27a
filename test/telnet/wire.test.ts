import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode, fitTo } from '../../src/telnet/text/charsets.ts';
import { wrap } from '../../src/telnet/text/wrap.ts';
import { DO, DONT, IAC, Option, SB, SE, subnegotiation, WILL, WONT } from '../../src/telnet/wire/codes.ts';
import { msspOf } from '../../src/telnet/wire/mssp.ts';
import { Negotiation } from '../../src/telnet/wire/negotiation.ts';
import { TelnetParser } from '../../src/telnet/wire/parser.ts';

function eventsOf(packets, mostBytes = 64) {
  const events = [];
  const parser = new TelnetParser(mostBytes, (event) => events.push(event));
  for (const packet of packets) parser.write(Buffer.from(packet));
  return events;
}

const linesOf = (...packets) => eventsOf(packets).map(({ bytes }) => decode('utf-8', bytes));

describe('the parser', () => {
  test('gives the same events however the bytes are split, and none over its limit', () => {
    const byte = fc.oneof(fc.constantFrom(IAC, IAC, SB, SE, WILL, DONT, 247, 248, 0, 10, 13), fc.nat(255));
    const packets = fc.array(fc.array(byte, { maxLength: 12 }), { maxLength: 30, size: 'max' });
    const property = fc.property(packets, fc.integer({ min: 1, max: 12 }), (split, most) => {
      const whole = eventsOf([split.flat()], most);
      expect(eventsOf(split, most)).toEqual(whole);
      expect(whole.filter(({ bytes }) => bytes?.length > most)).toEqual([]);
    });
    fc.assert(property, { seed: 20, numRuns: 300 });
  });

  test('reads back any subnegotiation, even in the middle of a line', () => {
    const data = fc.array(fc.oneof(fc.constantFrom(IAC, SE), fc.nat(255)), { maxLength: 64 });
    const property = fc.property(fc.nat(254), data, (option, body) => {
      const bytes = Buffer.from(body);
      expect(eventsOf(['lo', subnegotiation(option, bytes), 'ok\n'])).toEqual([
        { kind: 'subnegotiation', option, bytes },
        { kind: 'line', bytes: Buffer.from('look') },
      ]);
    });
    fc.assert(property, { seed: 20 });
  });

  test('takes every line ending, erasures, and a character in pieces', () => {
    expect(linesOf('a\r\nb\r\0c\nd\r', '\n\r\ne\r')).toEqual(['a', 'b', 'c', 'd', '', 'e']);
    expect(linesOf('oops', [IAC, 248], 'n日\bx\x7fy', [IAC, 247], '\n')).toEqual(['n']);
    expect(linesOf([0xe6], [0x97], [IAC, 241, 0xa5, 10])).toEqual(['日']);
    expect(linesOf([0xe9, 10])).toEqual([undefined]);
  });

  test('refuses an endless line or subnegotiation once, keeps none of it, and then reads on', () => {
    const endless = Array(100).fill('x'.repeat(1000));
    expect(eventsOf([...endless, '\n', [IAC, SB, 1], ...endless, [IAC, SE], 'look\n'])).toEqual([
      { kind: 'too-long', what: 'line' },
      { kind: 'too-long', what: 'subnegotiation' },
      { kind: 'line', bytes: Buffer.from('look') },
    ]);
  });
});

describe('negotiation', () => {
  const agreeing = { [WILL]: DO, [WONT]: DONT, [DO]: WILL, [DONT]: WONT };
  const contrary = { [WILL]: DONT, [WONT]: DO, [DO]: WONT, [DONT]: WILL };

  test.each([
    ['acknowledges everything', agreeing],
    ['contradicts everything', contrary],
  ])('ends with a client that %s', (_, answers) => {
    const said = fc.array(fc.tuple(fc.constantFrom(WILL, WONT, DO, DONT), fc.constantFrom(1, 3, 24, 25)));
    const property = fc.property(said, (opening) => {
      const heard = [...opening];
      const negotiation = new Negotiation(
        ([, verb, option]) => heard.push([answers[verb], option]),
        () => {},
      );
      negotiation.ours.request(Option.endOfRecord, true);
      negotiation.theirs.request(Option.terminalType, true);
      for (let turn = 0; heard.length > 0 && turn < 100; turn++) negotiation.hear(...heard.shift());
      expect(heard).toEqual([]);
    });
    fc.assert(property, { seed: 20 });
  });

  test('turns the echo back on though the client has not yet answered, and answers no answer', () => {
    const sent = [];
    const negotiation = new Negotiation(
      ([, verb]) => sent.push(verb),
      () => {},
    );
    for (const isHiding of [true, true, false]) negotiation.ours.request(Option.echo, isHiding);
    for (const verb of [DO, DONT, DONT]) negotiation.hear(verb, Option.echo);
    expect([sent, negotiation.ours.isOn(Option.echo)]).toEqual([[WILL, WONT], false]);
  });
});

describe('text', () => {
  test('wraps at spaces, by columns, and never parts a letter from its accent', () => {
    expect(wrap('  one two three four', 9, 2)).toEqual(['  one two', '    three', '    four']);
    expect(wrap('日本語のテキスト', 7, 0)).toEqual(['日本語', 'のテキ', 'スト']);
    expect(wrap('e\u0301'.repeat(5), 4, 0)).toEqual(['e\u0301'.repeat(4), 'e\u0301']);
    expect(wrap('🐑🐑🐑', 5, 0)).toEqual(['🐑🐑', '🐑']);
    expect(wrap('', 20, 2)).toEqual(['']);
  });

  test('loses only spaces by wrapping, and fits its width', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', 'b', ' ', ' ', '日', '🐑', '\u0301'),
      size: 'medium',
    });
    const columnsOf = (row) => row.replace(/\u0301/g, '').replace(/日|🐑/gu, '..').length;
    const property = fc.property(text, fc.integer({ min: 20, max: 31 }), (line, width) => {
      const rows = wrap(line, width, 2);
      expect(rows.join('').replaceAll(' ', '')).toBe(line.replaceAll(' ', ''));
      expect(Math.max(...rows.map(columnsOf))).toBeLessThanOrEqual(width);
    });
    fc.assert(property, { seed: 20 });
  });

  test('is spelt plainly for a client without UTF-8, and cannot add a variable to MSSP', () => {
    expect(fitTo('ascii', '“Café” ×2… 日')).toBe('"Cafe" x2... ?');
    expect(fitTo('latin1', 'Cafe\u0301 Łő')).toBe('Café ?o');
    expect(msspOf({ NAME: 'a\x01B\x02ÿ\0' }).toString('latin1')).toBe('\x01NAME\x02a B y');
  });
});
