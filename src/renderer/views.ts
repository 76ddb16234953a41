import type { Component } from 'svelte';
import type { Board, BoardKind } from '../shared/board';
import type { Scene } from './board/scene';
import CheckersAnswer from './checkers/CheckersAnswer.svelte';
import CheckersEditor from './checkers/CheckersEditor.svelte';
import { checkersScene } from './checkers/scene';
import type { Exhibit } from './exhibit';
import QueriesAnswer from './queries/QueriesAnswer.svelte';
import QueriesEditor from './queries/QueriesEditor.svelte';
import { queriesScene } from './queries/scene';
import type { OpenTest } from './state/open-test.svelte';

interface View {
  readonly Editor: Component<{ test: OpenTest; board: Board }>;
  /** The lower part of the Answer panel. */
  readonly Answer: Component<{ test: OpenTest; board: Board }>;
  /** A board that is only looked at. */
  scene(exhibit: Exhibit): Scene;
}

/** One view for each kind of board. Problems with the same kind share it. */
export const VIEWS: Record<BoardKind, View> = {
  checkers: { Editor: CheckersEditor, Answer: CheckersAnswer, scene: checkersScene },
  queries: { Editor: QueriesEditor, Answer: QueriesAnswer, scene: queriesScene },
};

export function sceneOf({
  problem,
  board,
  answer,
  trace,
  query,
  piece,
  reason,
}: OpenTest): Scene | undefined {
  return problem && board && VIEWS[problem.boardKind].scene({ board, answer, trace, query, piece, reason });
}
