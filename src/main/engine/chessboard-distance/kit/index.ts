import solution from '../../../../../bench/baselines/chessboard-distance.cpp?raw';
import type { Kit } from '../../problem';
import statement from './statement.tex?raw';
import validator from './validator.cpp?raw';

export const kit: Kit = { statement, solution, validator };
