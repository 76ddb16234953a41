import { homedir } from 'node:os';
import { join } from 'node:path';

/** Electron's `userData` folder, worked out without Electron so that the command line shares it. */
export function settingsFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const bySystem: Partial<Record<NodeJS.Platform, string>> = {
    win32: APPDATA,
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  return join(bySystem[process.platform] ?? (XDG_CONFIG_HOME || join(homedir(), '.config')), 'Boardbench');
}
