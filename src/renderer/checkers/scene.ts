import { sizeOf } from '../../shared/board';
import { cellLayer } from '../board/cell-layer';
import { faultMarks, illegalMove } from '../board/marks';
import { RouteIndex } from '../board/route-index';
import { routeLine, routeMarks } from '../board/route-layers';
import type { Layer, Scene } from '../board/scene';
import { ShownCells } from '../board/shown-cells';
import type { Exhibit } from '../exhibit';

export function checkersScene(exhibit: Exhibit): Scene {
  const shown = exhibit.trace ? exhibit.trace.route : exhibit.answer?.picture;
  const route = shown?.kind === 'route' ? new RouteIndex(shown, sizeOf(exhibit.board)) : undefined;
  return replayScene(exhibit, new ShownCells(exhibit.board), route, 0);
}

/** The scene `position` jumps into the route. */
export function replayScene(
  exhibit: Exhibit,
  cells: ShownCells,
  route: RouteIndex | undefined,
  position: number,
): Scene {
  const step = Math.floor(position);
  cells.playTo(route, step);
  const pieces = cellLayer(cells);
  const layers = route ? [routeLine(route, step), pieces, routeMarks(route, position)] : [pieces];
  // An illegal move comes into view when a replay reaches it.
  const isUnderWay = route !== undefined && position > 0 && position < route.length;
  return {
    size: cells.size,
    rulers: 'numbers',
    overview: pieces,
    layers: isUnderWay ? layers : [...layers, ...faults(exhibit, route)],
  };
}

function faults({ board, answer, trace, reason = 0 }: Exhibit, route?: RouteIndex): Layer[] {
  if (!trace)
    return answer?.picture.kind === 'proof' ? [faultMarks(answer.picture.reasons[reason].squares)] : [];
  const { badSquare, isMove } = trace;
  if (badSquare === undefined || badSquare >= board.length) return [];
  return [
    faultMarks([badSquare]),
    ...(route && isMove ? [illegalMove(route.squareAt(route.length), badSquare)] : []),
  ];
}
