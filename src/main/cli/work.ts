import type { Work } from '../workers/engine';
import { EnginePool } from '../workers/pool';
import { interruptible } from './interrupt';
import { showProgress } from './terminal';

/** Runs a long job on all cores, with progress on a terminal. */
export async function withWork<Result>(job: (work: Work) => Promise<Result>): Promise<Result> {
  const engine = new EnginePool();
  try {
    return await interruptible((signal) =>
      job({ engine, signal, onProgress: (done, total) => showProgress(`${done} / ${total}`) }),
    );
  } finally {
    showProgress('');
    await engine.close();
  }
}
