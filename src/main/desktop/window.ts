import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { join } from 'node:path';
import { PAGE_URL } from './page';
import type { Settings } from './settings';

const LEAST = { width: 1024, height: 680 };
const USUAL = { width: 1280, height: 820 };

const overlaps = (one: Rectangle, other: Rectangle): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

export function createWindow(settings: Settings): BrowserWindow {
  const { maximized, ...last } = settings.values.window ?? { maximized: false };
  // The screen that it was on may have been unplugged since.
  const isVisible = 'x' in last && screen.getAllDisplays().some(({ workArea }) => overlaps(workArea, last));
  const window = new BrowserWindow({
    ...(isVisible ? last : USUAL),
    minWidth: LEAST.width,
    minHeight: LEAST.height,
    title: 'Boardbench',
    icon: process.platform === 'linux' ? join(__dirname, '../../resources/icon.png') : undefined,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#181b20' : '#f3f4f6',
    webPreferences: {
      preload: join(__dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();

  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  void window.loadURL(PAGE_URL).catch(() => undefined); // It rejects when the window closes first.
  return window;
}

export function rememberWindow(window: BrowserWindow, settings: Settings): void {
  settings.update({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } });
}
