/** The format of content that is text as it was typed. Every other format is a problem's id, and a Board. */
export const TEXT = 'text';

/** What a test's input is while it is being edited. */
export interface Content {
  readonly format: string;
  readonly bytes: Uint8Array;
}

export interface Splice {
  readonly at: number;
  readonly removed: Uint8Array;
  readonly inserted: Uint8Array;
}

/** An edit, with all that it takes to undo it. Each splice applies to the result of the one before. */
export interface Change {
  readonly from: string;
  readonly to: string;
  readonly splices: readonly Splice[];
}

/** Writes in place unless the length changes, so that an edit costs what it touches. */
export function applyChange({ bytes }: Content, { to, splices }: Change): Content {
  for (const { at, removed, inserted } of splices) {
    if (removed.length !== inserted.length) {
      const resized = new Uint8Array(bytes.length - removed.length + inserted.length);
      resized.set(bytes.subarray(0, at));
      resized.set(bytes.subarray(at + removed.length), at + inserted.length);
      bytes = resized;
    }
    bytes.set(inserted, at);
  }
  return { format: to, bytes };
}

export function invert({ from, to, splices }: Change): Change {
  return {
    from: to,
    to: from,
    splices: splices
      .map(({ at, removed, inserted }) => ({ at, removed: inserted, inserted: removed }))
      .reverse(),
  };
}

/** The splice that puts `inserted` in place of `length` bytes. */
export const spliceOf = (
  bytes: Uint8Array,
  at: number,
  inserted: Uint8Array,
  length = inserted.length,
): Splice => ({
  at,
  removed: bytes.slice(at, at + length),
  inserted,
});

/** One splice over what lies between the common beginning and the common end; none if they are equal. */
export function difference(before: Uint8Array, after: Uint8Array): Splice[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (before.length === after.length && head === shorter) return [];
  return [spliceOf(before, head, after.slice(head, after.length - tail), before.length - head - tail)];
}
