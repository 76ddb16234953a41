import { examineTest } from '../testset/examine';
import { canonicalTest, recipeTest, standardTests, witnessTests } from '../testset/make';
import * as editing from './content-jobs';

/** All that can run in a worker. */
export const jobs = { examineTest, canonicalTest, recipeTest, standardTests, witnessTests, ...editing };
