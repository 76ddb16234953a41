import { mdiCrown } from '@mdi/js';
import { KING, PIECE } from '../../shared/board';
import type { Palette } from './palette';
import type { Context, Frame } from './scene';

const ICON_BOX = 24;

/** Draws a Material Design icon, `width` wide, round a point. */
export function drawIcon(
  context: Context,
  path: string,
  x: number,
  y: number,
  width: number,
  colour: string,
): void {
  context.save();
  context.translate(x - width / 2, y - width / 2);
  context.scale(width / ICON_BOX, width / ICON_BOX);
  context.fillStyle = colour;
  context.fill(new Path2D(path));
  context.restore();
}

export function drawDisc(
  context: Context,
  x: number,
  y: number,
  radius: number,
  fill?: string,
  rim?: string,
  rimWidth = 1,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (rim) {
    context.strokeStyle = rim;
    context.lineWidth = rimWidth;
    context.stroke();
  }
}

/** A piece, a king or the outline of a captured piece, in a square of `width` round a point. */
export function drawCell(
  context: Context,
  palette: Palette,
  cell: number,
  x: number,
  y: number,
  width: number,
): void {
  const line = Math.max(1, width / 36);
  if (cell === KING) {
    drawDisc(context, x, y, 0.4 * width, palette.king, palette.kingRim, line);
    drawIcon(context, mdiCrown, x, y - 0.01 * width, 0.54 * width, palette.kingDetail);
  } else if (cell === PIECE) {
    drawDisc(context, x, y, 0.37 * width, palette.piece, palette.pieceRim, line);
    drawDisc(context, x, y, 0.27 * width, undefined, palette.pieceDetail, line);
  } else drawDisc(context, x, y, 0.2 * width, undefined, palette.route, line);
}

let cache = { width: 0, palette: undefined as Palette | undefined, sprites: new Map<number, ImageBitmap>() };

/** A cell drawn once at the frame's scale, in device pixels. Copying it is many times as fast as drawing it. */
export function spriteOf({ camera, palette, pixelRatio }: Frame, cell: number): ImageBitmap {
  const width = Math.round(camera.scale * pixelRatio);
  if (cache.width !== width || cache.palette !== palette) cache = { width, palette, sprites: new Map() };
  let sprite = cache.sprites.get(cell);
  if (!sprite) {
    const canvas = new OffscreenCanvas(width, width);
    const context = canvas.getContext('2d');
    if (context) drawCell(context, palette, cell, width / 2, width / 2, width);
    cache.sprites.set(cell, (sprite = canvas.transferToImageBitmap()));
  }
  return sprite;
}
