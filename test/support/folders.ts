import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';

/** A temporary folder of files, addressed by their names within it. */
export class Folder {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'boardbench-test-')));

  path(name = '') {
    return join(this.root, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
    return this;
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  list(name = '') {
    return readdirSync(this.path(name), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.path(name), join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
      .sort();
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}
