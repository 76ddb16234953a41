import { shortestPath, type Answer, type Atlas } from '../../shared/answer';
import { CHESS_SIZE, CHESS_SQUARES, pairOf } from '../../shared/board';
import { distanceMap, pathArrows, queryEnds } from '../board/query-layers';
import type { Scene } from '../board/scene';
import type { Exhibit } from '../exhibit';

export const atlasesOf = (answer?: Answer): readonly Atlas[] =>
  answer?.picture.kind === 'paths' ? answer.picture.atlases : [];

/** One query, with a piece's shortest path and its distances from the start. */
export function queriesScene({
  board,
  answer,
  trace,
  query = trace?.badQuery ?? 0,
  piece = 0,
}: Exhibit): Scene {
  const scene = { size: CHESS_SIZE, rulers: 'algebraic' } as const;
  if (2 * query >= board.length) return { ...scene, layers: [] };
  const [from, to] = board.subarray(2 * query, 2 * query + 2);
  const atlas = atlasesOf(answer).at(piece);
  if (!atlas) return { ...scene, layers: [queryEnds(from, to)] };
  const moves = atlas.moves.subarray(pairOf(from, 0), pairOf(from, CHESS_SQUARES));
  return {
    ...scene,
    layers: [pathArrows(shortestPath(atlas, from, to)), queryEnds(from, to, atlas.piece), distanceMap(moves)],
  };
}
