import { cellName, diagonalSteps, EMPTY, KING, PIECE, sizeOf, type Board } from '../../../shared/board';
import { phrase } from '../../../shared/phrase';
import { encode, isDigit } from '../text/scan';
import type { Mistake } from '../workshop';
import { findCell } from './find-cell';
import { jumpStaysOnBoard } from './geometry';
import { piecesAround, Survey } from './solve-survey';

type Flaw =
  'landsOnKing' | 'jumpsKing' | 'keepsStart' | 'greedy' | 'firstKing' | 'ignoresGroups' | 'ignoresOdd';

/** A contestant's solution, right but for one flaw: the squares that it prints, or none for `impossible`. */
export function flawedRoute(board: Board, flaw?: Flaw): number[] | undefined {
  const size = sizeOf(board);
  const kings = flaw === 'firstKing' ? [findCell(board, KING)] : new Survey(board, size).starters.flat();
  for (const king of kings.sort((one, other) => one - other)) {
    const left = board.slice();
    const { route, broken } = walk(left, size, king, flaw);
    const tookAll = findCell(left, PIECE) < 0;
    if ((tookAll || flaw === 'ignoresGroups') && (!broken || flaw === 'ignoresOdd')) return route;
  }
  return undefined;
}

/** Hierholzer's walk. Where there is no Euler trail, the squares come out as a `broken` route. */
function walk(left: Board, size: number, king: number, flaw?: Flaw): { route: number[]; broken: boolean } {
  const steps = diagonalSteps(size);
  const openStep = (from: number): number | undefined => {
    for (let direction = 0; direction < 4; direction++) {
      const over = left[from + steps[direction]];
      if (over !== PIECE && !(over === KING && flaw === 'jumpsKing')) continue;
      if (!jumpStaysOnBoard(from, direction, size)) continue;
      const landing = left[from + 2 * steps[direction]];
      if (landing === EMPTY || (landing === KING && flaw === 'landsOnKing')) return steps[direction];
    }
    return undefined;
  };

  if (flaw !== 'keepsStart') left[king] = EMPTY;
  const stack = [king];
  const route: number[] = [];
  let broken = false;
  for (let joinsAt: number | undefined; stack.length > 0;) {
    const at = stack[stack.length - 1];
    const step = openStep(at);
    if (step !== undefined) {
      left[at + step] = EMPTY;
      stack.push(at + 2 * step);
    } else if (flaw === 'greedy') return { route: stack, broken };
    else {
      broken ||= joinsAt !== undefined && at !== joinsAt;
      route.push(at);
      stack.pop();
      joinsAt = stack.at(-1);
    }
  }
  return { route: route.reverse(), broken };
}

const hasTwoKings = (board: Board): boolean => findCell(board.subarray(findCell(board, KING) + 1), KING) >= 0;
const mayReturn = (board: Board): boolean =>
  hasTwoKings(board) || piecesAround(board, sizeOf(board), findCell(board, KING)) > 1;

/** A right output that starts with a number is a route. */
const mayBeLost = (_board: Board, right?: Uint8Array): boolean => !right || !isDigit(right[0]);

function mistake(id: string, flaw: Flaw, canMatter: typeof mayBeLost, rows: string): Mistake {
  return {
    id,
    title: phrase(`${flaw}Mistake`),
    witness: rows.replaceAll(' ', '\n'),
    output(board, right) {
      if (!canMatter(board, right)) return undefined;
      const lines = flawedRoute(board, flaw)?.map((square) => cellName(square, sizeOf(board))) ?? [
        'impossible',
      ];
      return encode(`${lines.join('\n')}\n`);
    },
  };
}

export const mistakes: readonly Mistake[] = [
  mistake('lands-on-king', 'landsOnKing', hasTwoKings, '-K-+ +-o- -+-K +-+-'),
  mistake('jumps-king', 'jumpsKing', hasTwoKings, '-K-+-+ +-o-+- -+-+-+ +-+-K- -+-+-+ +-+-+-'),
  mistake('keeps-start', 'keepsStart', mayReturn, '-+-K-+ +-o-o- -+-+-+ +-o-o- -+-+-+ +-+-+-'),
  mistake(
    'greedy',
    'greedy',
    () => true,
    '-K-+-+-+ +-o-o-+- -+-+-+-+ +-o-o-+- -+-+-+-+ +-o-o-+- -+-+-+-+ +-+-+-+-',
  ),
  mistake('first-king', 'firstKing', hasTwoKings, '-K-+ K-+- -o-+ +-+-'),
  mistake('ignores-groups', 'ignoresGroups', mayBeLost, '-K-+-+ +-o-+- -+-+-+ +-+-+- -o-+-+ +-+-+-'),
  mistake('ignores-odd', 'ignoresOdd', mayBeLost, '-+-+-+ +-o-o- -+-K-+ +-+-+- -+-+-+ +-+-+-'),
];
