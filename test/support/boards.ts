import { faultOf } from '../../src/shared/fault';
import { sayFault } from '../../src/shared/say';
import { readInput } from '../../src/main/engine/input';
import { solveVerified } from '../../src/main/engine/verify';

export const bytes = (text) => new TextEncoder().encode(text);
export const text = (data) => new TextDecoder().decode(data);
export const solved = (input) =>
  text(solveVerified(readInput(typeof input === 'string' ? bytes(input) : input)).output);

/** The sentence that the user would read for whatever `work` throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    return sayFault(faultOf(error));
  }
  throw new Error('Expected a refusal');
}

export * from './samples';
