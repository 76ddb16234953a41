import { squares } from './backdrop';
import { Camera } from './camera';
import type { Cell } from './geometry';
import { drawLayers, type Layer } from './scene';

const WIDTH = 112;
const INSET = 12;

/** The whole board in the view's top right corner, as a camera of its own. */
function minimapOf(main: Camera): Camera {
  const camera = new Camera(main.size, main.width, main.height);
  return Object.assign(camera, {
    scale: WIDTH / main.size,
    x: main.width - WIDTH - INSET,
    y: main.margin + INSET,
  });
}

/** The cell of the minimap at a point. It may be off the board. */
export const minimapCellAt = (main: Camera, x: number, y: number): Cell => minimapOf(main).cellAt(x, y);

export const minimap =
  (overview: Layer): Layer =>
  (frame) => {
    const { context, palette } = frame;
    const camera = minimapOf(frame.camera);
    context.fillStyle = palette.label;
    context.fillRect(camera.x - 4, camera.y - 4, WIDTH + 8, WIDTH + 8);
    context.fillStyle = palette.backdrop;
    context.fillRect(camera.x - 3, camera.y - 3, WIDTH + 6, WIDTH + 6);
    drawLayers({ ...frame, camera, purpose: 'minimap' }, [squares, overview]);

    const { row, column, rows, columns } = frame.camera.visible;
    const [width, height] = [columns, rows].map((cells) => Math.max(4, cells * camera.scale));
    context.strokeStyle = palette.mark;
    context.lineWidth = 1.5;
    context.strokeRect(
      camera.xOf(column + columns / 2) - width / 2,
      camera.yOf(row + rows / 2) - height / 2,
      width,
      height,
    );
  };
