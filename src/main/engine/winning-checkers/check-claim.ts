import type { Fault } from '../../../shared/fault';
import { phrase, type Phrase } from '../../../shared/phrase';
import { expectedAt } from '../text/locate';
import { endOfToken, isDigit, isSpace, openingOf, skipSpace, ZERO } from '../text/scan';

const MINUS = 0x2d;
/** Stands for every number that is off the largest board. */
const FAR_AWAY = 0xffff;

/** What an output says. A route is its rows and columns in turn, counted from 1. */
export type Claim =
  { kind: 'impossible' } | { kind: 'route'; numbers: Uint16Array } | { kind: 'junk'; fault: Fault };

export function readClaim(output: Uint8Array): Claim {
  const junk = (at: number, expected: Phrase): Claim => ({
    kind: 'junk',
    fault: expectedAt(output, at, expected).fault,
  });
  if (/^impossible\s/.test(openingOf(output))) {
    const rest = offsetOfToken(output, 1);
    return rest === output.length ? { kind: 'impossible' } : junk(rest, phrase('endOfFile'));
  }

  const { numbers, end } = readNumbers(output);
  if (numbers.length === 0) return junk(end, phrase('aRouteOrImpossible'));
  if (numbers.length % 2 === 1) return junk(end, phrase('aColumn'));
  return end < output.length ? junk(end, phrase('aRow')) : { kind: 'route', numbers };
}

/** Reads whole numbers up to the first token that is not one. */
function readNumbers(output: Uint8Array): { numbers: Uint16Array; end: number } {
  const { length } = output;
  const numbers = new Uint16Array(Math.ceil(length / 2));
  let count = 0;
  let start = skipSpace(output, 0);
  while (start < length) {
    const firstDigit = output[start] === MINUS ? start + 1 : start;
    let at = firstDigit;
    let value = 0;
    for (; at < length && isDigit(output[at]); at++) {
      value = value * 10 + output[at] - ZERO;
      if (value > FAR_AWAY) value = FAR_AWAY;
    }
    if (at === firstDigit || (at < length && !isSpace(output[at]))) break;
    numbers[count++] = firstDigit === start ? value : FAR_AWAY;
    start = at < length ? skipSpace(output, at + 1) : at;
  }
  return { numbers: numbers.subarray(0, count), end: start };
}

export function offsetOfToken(output: Uint8Array, index: number): number {
  let at = skipSpace(output, 0);
  for (let token = 0; token < index; token++) at = skipSpace(output, endOfToken(output, at));
  return at;
}
