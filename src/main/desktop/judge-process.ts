import { createBirpc, type BirpcReturn } from 'birpc';
import { utilityProcess } from 'electron';
import { join } from 'node:path';
import { Refusal, requireNotCancelled, unwrap, type Outcome } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import type { HostSide, MainSide } from './judge-host';

/** Starts a judge process for one call, and ends it once that has cleared up. */
export async function inJudgeProcess<Result>(
  main: MainSide,
  signal: AbortSignal,
  call: (host: BirpcReturn<HostSide, MainSide>) => Promise<Outcome<Result>>,
): Promise<Result> {
  requireNotCancelled(signal);
  const child = utilityProcess.fork(join(__dirname, 'judge-host.cjs'), [], {
    serviceName: 'Boardbench judge',
  });
  const host = createBirpc<HostSide, MainSide>(main, {
    post: (message) => child.postMessage(message),
    on: (receive) => child.on('message', (message) => void receive(message)),
    timeout: -1,
  });
  const cancel = (): void => void host.cancel.asEvent();
  signal.addEventListener('abort', cancel);
  child.on('exit', () => host.$close(new Refusal(phrase('engineStopped'))));
  try {
    return unwrap(await call(host));
  } finally {
    signal.removeEventListener('abort', cancel);
    child.kill();
  }
}
