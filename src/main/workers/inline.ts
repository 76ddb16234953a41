import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import type { Engine, JobArguments, JobName, JobResult } from './engine';
import { jobs } from './jobs';

/** Runs each job on the calling thread. */
export const inlineEngine: Engine = {
  width: 1,
  async run<Name extends JobName>(
    name: Name,
    args: JobArguments<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>> {
    if (signal?.aborted) throw new Refusal(phrase('cancelled'));
    const job = jobs[name] as (...args: JobArguments<Name>) => JobResult<Name>;
    return await job(...args);
  },
};
