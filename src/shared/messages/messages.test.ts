import { expect, test } from 'vitest';
import { catalog } from '.';

const files = import.meta.glob(['./*.ts', '!./{index,words,*.test}.ts'], { eager: true });

// The compiler sees a missing translation, but not one file's message hiding another's.
test('every message is in the catalogue under a code of its own', () => {
  const codes = Object.values(files).flatMap((file) => Object.values(file).flatMap(Object.keys));
  expect(codes.toSorted()).toEqual(Object.keys(catalog).toSorted());
});
