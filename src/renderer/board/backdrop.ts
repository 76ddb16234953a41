import { CHESS_SIZE } from '../../shared/board';
import type { Palette } from './palette';
import { drawLayers, font, type Frame, type Layer, type Scene } from './scene';

export const RULER = 30;
/** Smaller squares would only shimmer. */
const LEAST_CHEQUER = 5;

const tiles = new Map<Palette, OffscreenCanvas>();

function chequerTile(palette: Palette): OffscreenCanvas {
  const tile = tiles.get(palette) ?? new OffscreenCanvas(2, 2);
  const context = !tiles.has(palette) && tile.getContext('2d');
  if (context) {
    context.fillStyle = palette.lightSquare;
    context.fillRect(0, 0, 2, 2);
    context.fillStyle = palette.darkSquare;
    context.fillRect(1, 0, 1, 1);
    context.fillRect(0, 1, 1, 1);
    tiles.set(palette, tile);
  }
  return tile;
}

export const squares: Layer = ({ context, camera, palette }) => {
  const { row, column, rows, columns } = camera.visible;
  const pattern = camera.scale >= LEAST_CHEQUER && context.createPattern(chequerTile(palette), 'repeat');
  context.imageSmoothingEnabled = false;
  context.fillStyle = pattern || palette.blendedSquare;
  context.translate(camera.x, camera.y);
  context.scale(camera.scale, camera.scale);
  context.fillRect(column, row, columns, rows);
};

/** The least of 1, 2, 5, 10, 20… squares that is `pixels` wide. */
function labelStep(scale: number, pixels: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((squares) => squares * scale >= pixels);
    if (step) return step;
  }
}

/** They follow the board's edges, and stay behind when those leave the view. */
const rulers =
  (kind: Scene['rulers']): Layer =>
  ({ context, camera, palette }) => {
    const { size, scale, width, height, visible } = camera;
    const isChess = kind === 'algebraic';
    const left = Math.max(RULER, camera.x);
    const top = isChess ? Math.min(height - RULER, camera.yOf(size)) : Math.max(RULER, camera.y) - RULER;
    context.fillStyle = palette.backdrop;
    context.fillRect(left - RULER, 0, RULER, height);
    context.fillRect(0, top, width, RULER);

    context.fillStyle = palette.label;
    context.font = font(size < 1000 ? 11 : 10);
    const step = labelStep(scale, size < 100 ? 20 : 40);
    const marks = (first: number, count: number): number[] => {
      const indices = first === 0 && step > 2 ? [0] : [];
      for (let number = step * Math.ceil((first + 1) / step); number <= first + count; number += step)
        indices.push(number - 1);
      return indices;
    };
    for (const column of marks(visible.column, visible.columns)) {
      const x = camera.xOf(column + 0.5);
      if (x >= left)
        context.fillText(
          isChess ? 'abcdefgh'[column] : String(column + 1),
          x,
          top + (isChess ? 12 : RULER - 10),
        );
    }
    context.textAlign = 'right';
    for (const row of marks(visible.row, visible.rows)) {
      const y = camera.yOf(row + 0.5);
      if (isChess ? y <= top : y >= top + RULER)
        context.fillText(String(isChess ? CHESS_SIZE - row : row + 1), left - (size < 1000 ? 7 : 3), y);
    }
  };

export function drawScene(frame: Frame, scene: Scene): void {
  frame.context.fillStyle = frame.palette.backdrop;
  frame.context.fillRect(0, 0, frame.camera.width + 1, frame.camera.height + 1);
  drawLayers(frame, [squares, ...scene.layers, rulers(scene.rulers)]);
}
