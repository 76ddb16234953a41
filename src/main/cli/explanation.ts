import { shortestPath, type Answer, type Atlas } from '../../shared/answer';
import { pairOf, squareName, type Board } from '../../shared/board';
import { phrase } from '../../shared/phrase';
import { say } from '../../shared/say';

export function explanation(board: Board, { summary, detail, picture }: Answer): string {
  const lines = [`${say(summary)}.`];
  if (detail) lines.push(say(detail));
  if (picture.kind === 'proof') {
    lines.push(...picture.reasons.slice(1).map(({ scope, text }) => `  ${say(scope)}: ${say(text)}`));
  }
  if (picture.kind === 'paths') lines.push(...pathLines(board, picture.atlases));
  return lines.join('\n');
}

/** A shortest path for each piece, once for each different query. */
function* pathLines(board: Board, atlases: readonly Atlas[]): Generator<string> {
  const seen = new Set<number>();
  for (let index = 0; index < board.length; index += 2) {
    const from = board[index];
    const to = board[index + 1];
    if (seen.has(pairOf(from, to))) continue;
    seen.add(pairOf(from, to));
    for (const atlas of atlases) {
      const path = shortestPath(atlas, from, to).map(squareName).join(' ') || say(phrase('cannotArrive'));
      yield `${squareName(from)} ${squareName(to)}  ${say(phrase(atlas.piece))}: ${path}`;
    }
  }
}
