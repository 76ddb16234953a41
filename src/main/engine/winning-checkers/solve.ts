import { diagonalSteps, EMPTY, KING, PIECE, sizeOf, type Board } from '../../../shared/board';
import { LATTICE_ORIGINS, type Evidence, type Obstacle, type Win } from './evidence';
import { findCell } from './find-cell';
import { piecesAround, Survey } from './solve-survey';

/** On one lattice the squares are vertices and each piece is an edge, so a win is an Euler trail. */
export function solveCheckers(board: Board): Evidence {
  const size = sizeOf(board);
  const survey = new Survey(board, size);
  const wins: Win[] = [];
  const obstacles: Obstacle[] = [];
  for (const lattice of LATTICE_ORIGINS.keys()) {
    const result = solveLattice(board, size, survey, lattice);
    if (result.kind === 'route') wins.push(result);
    else obstacles.push(result);
  }
  if (wins.length === 0) return { kind: 'proof', obstacles };
  const [first] = wins.sort((one, other) => one.start - other.start);
  return { ...first, unique: first.unique && wins.length === 1 };
}

function solveLattice(board: Board, size: number, survey: Survey, lattice: number): Win | Obstacle {
  if (survey.edgePiece !== undefined) return { kind: 'edge', squares: [survey.edgePiece] };
  const outOfReach = survey.firstPiece[lattice & 1];
  if (outOfReach !== undefined) return { kind: 'outOfReach', squares: [outOfReach] };

  const kings = survey.starters[lattice];
  if (kings.length === 0)
    return { kind: 'noKing', squares: survey.firstPiece.filter((piece) => piece !== undefined) };
  if (kings.length > 1) return { kind: 'blocked', squares: kings };
  const [start] = kings;

  const left = board.slice();
  const jumps = new Uint8Array(survey.pieces);
  const { taken, broken, revisits } = walk(left, size, start, jumps);
  if (taken < jumps.length) {
    const beside = diagonalSteps(size)
      .map((step) => start + step)
      .filter((square) => board[square] === PIECE);
    return { kind: 'separate', squares: [beside[0], findCell(left, PIECE)] };
  }
  // A square visited twice closes a loop, which can also be run backwards.
  if (!broken) return { kind: 'route', start, jumps, unique: !revisits };

  const odd = oddSquares(board, size, lattice);
  return odd.length > 2
    ? { kind: 'oddSquares', squares: odd }
    : { kind: 'wrongStart', squares: [...odd, start] };
}

interface Walk {
  readonly taken: number;
  /** Whether the trail has a gap, which happens exactly when no Euler trail starts there. */
  readonly broken: boolean;
  readonly revisits: boolean;
}

/**
 * Hierholzer's algorithm, always trying the smallest square first, which gives the smallest trail. It takes
 * every piece connected to `start` off `left`. The stack grows from the front of `jumps` and the finished
 * trail from the back; once they meet no piece is left, and the stack is the beginning of the trail.
 */
function walk(left: Board, size: number, start: number, jumps: Uint8Array): Walk {
  const steps = diagonalSteps(size);
  const lastRow = left.length - size;
  let at = start;
  let depth = 0;
  let finished = jumps.length;
  let finishedFrom = -1;
  let broken = false;
  let landedOn = EMPTY;
  while (depth < finished) {
    let direction = -1;
    if (at > size && left[at - size - 1] === PIECE) direction = 0;
    else if (at > size && left[at - size + 1] === PIECE) direction = 1;
    else if (at < lastRow && left[at + size - 1] === PIECE) direction = 2;
    else if (at < lastRow - 1 && left[at + size + 1] === PIECE) direction = 3;

    if (direction >= 0) {
      left[at + steps[direction]] = EMPTY;
      at += 2 * steps[direction];
      jumps[depth++] = direction;
      // The king leaves a likeness of itself wherever it has stood.
      landedOn |= left[at];
      left[at] = KING;
    } else if (depth > 0) {
      broken ||= finishedFrom >= 0 && at !== finishedFrom;
      jumps[--finished] = jumps[--depth];
      finishedFrom = at -= 2 * steps[jumps[finished]];
    } else break;
  }
  broken ||= finishedFrom >= 0 && at !== finishedFrom;
  return { taken: depth + jumps.length - finished, broken, revisits: landedOn === KING };
}

/** The first three squares of the lattice that touch an odd number of pieces. */
function oddSquares(board: Board, size: number, lattice: number): number[] {
  const [firstRow, firstColumn] = LATTICE_ORIGINS[lattice];
  const odd: number[] = [];
  for (let row = firstRow; row < size && odd.length < 3; row += 2) {
    for (let column = (firstColumn + row - firstRow) & 3; column < size; column += 4) {
      if (piecesAround(board, size, row * size + column) % 2 === 1) odd.push(row * size + column);
    }
  }
  return odd.slice(0, 3);
}
