import type { Bridge, Calls } from '../../shared/contract';
import { unwrap } from '../../shared/fault';

declare global {
  interface Window {
    readonly boardbench: Bridge;
  }
}

export const bridge = window.boardbench;

type Remote = {
  [Name in keyof Calls]: (...args: Parameters<Calls[Name]>) => Promise<ReturnType<Calls[Name]>>;
};

/** The contract's calls as methods. A fault comes back as a thrown Refusal. */
export const main = new Proxy({} as Remote, {
  get:
    (_target, name: keyof Calls) =>
    async (...args: Parameters<Calls[keyof Calls]>) =>
      unwrap(await bridge.call(name, ...args)),
});
