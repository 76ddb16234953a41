import type { catalog } from './messages';
import type { Words } from './messages/words';

type Catalog = typeof catalog;
export type MessageCode = keyof Catalog;

/** A message as data, so that it can cross threads and be put into either language at the edge. */
export interface Phrase {
  readonly code: MessageCode;
  readonly values: readonly (string | number | boolean | Phrase)[];
}

/** Where a message takes the words of another, its caller passes a phrase. */
type AsValues<Taken> = { [Index in keyof Taken]: Taken[Index] extends Words ? Phrase : Taken[Index] };

export type ValuesOf<Code extends MessageCode> = Catalog[Code] extends (...values: infer Taken) => Words
  ? AsValues<Taken>
  : [];

export function phrase<Code extends MessageCode>(code: Code, ...values: ValuesOf<Code>): Phrase {
  return { code, values: values as Phrase['values'] };
}
