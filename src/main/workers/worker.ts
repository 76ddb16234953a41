import workerpool from 'workerpool';
import { attempt } from '../../shared/fault';
import { jobs } from './jobs';

const byName = jobs as Record<string, (...args: never[]) => unknown>;

workerpool.worker({ job: (name: string, args: never[]) => attempt(() => byName[name](...args)) });
