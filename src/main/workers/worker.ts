import workerpool from 'workerpool';
import { attempt } from '../../shared/fault';
import type { JobArguments, JobName } from './engine';
import { inlineEngine } from './inline';

workerpool.worker({
  job: (name: JobName, args: JobArguments<JobName>) => attempt(() => inlineEngine.run(name, args)),
});
