import { counted, grouped, type Messages } from './words';

/** The window's frame, test list, Answer panel and text view. */
export const workbench = {
  tagline: { en: 'Edit contest boards, and prove every answer.', zh: '编辑竞赛棋盘，证明每一个答案。' },
  openSample: { en: 'Open Sample', zh: '打开样例' },
  yourTests: { en: 'Your tests', zh: '你的测试数据' },
  recent: { en: 'Recent', zh: '最近打开' },
  noRecent: {
    en: 'Nothing yet. You can also drop a file, folder or zip here.',
    zh: '暂无记录。也可以把文件、文件夹或压缩包拖到这里。',
  },
  dropToOpen: { en: 'Drop to open', zh: '松开即可打开' },
  messages: { en: 'Messages', zh: '消息' },
  dismiss: { en: 'Dismiss', zh: '关闭' },
  resizePane: { en: 'Width of the pane', zh: '面板宽度' },

  tests: { en: 'Tests', zh: '测试点' },
  ok: { en: 'ok', zh: '正确' },
  'missing-output': { en: 'no output', zh: '缺少输出' },
  'wrong-output': { en: 'wrong', zh: '输出有误' },
  'invalid-input': { en: 'invalid', zh: '输入无效' },
  edited: { en: 'edited', zh: '已修改' },
  new: { en: 'new', zh: '新建' },
  saved: { en: 'Saved', zh: '已保存' },
  unsavedChanges: { en: 'Unsaved changes', zh: '有未保存的修改' },
  neverSaved: { en: 'Not saved yet', zh: '尚未保存' },
  changedOnDisk: {
    en: 'Another program has changed this file, and you have unsaved edits.',
    zh: '此文件已被其他程序修改，而你有未保存的修改。',
  },
  reloadFromDisk: { en: 'Drop My Edits and Reload', zh: '放弃修改并重新加载' },
  keepMine: { en: 'Keep My Edits', zh: '保留我的修改' },

  answer: { en: 'Answer', zh: '答案' },
  verified: { en: 'Verified', zh: '已校验' },
  verifiedExplained: {
    en: 'An independent checker has accepted this answer.',
    zh: '此答案已通过独立校验器的检查。',
  },
  solving: { en: 'Solving…', zh: '正在求解…' },
  draft: { en: 'A draft', zh: '草稿' },
  doesNotParse: { en: 'Not a valid input', zh: '不是有效的输入' },
  faultIsMarked: { en: 'The answer appears once the text is mended.', zh: '改正文本后即可看到答案。' },
  beyondContest: { en: "Beyond the contest's limits", zh: '超出比赛的数据范围' },
  acceptedOutput: (name: string) => ({ en: `${name} is right`, zh: `${name} 正确` }),
  wrongOutput: (name: string) => ({ en: `${name} is wrong`, zh: `${name} 有误` }),
  malformedOutput: (name: string) => ({ en: `${name} is malformed`, zh: `${name} 格式错误` }),
  noOutputFile: { en: 'This test has no output file.', zh: '此测试点没有输出文件。' },
  writeOutput: { en: 'Write It', zh: '生成输出' },
  showOnBoard: { en: 'Show on Board', zh: '在棋盘上查看' },
  showOurAnswer: { en: 'Show the Right Answer', zh: '查看正确答案' },
  checkOutputFile: { en: 'Check an Output File…', zh: '检查输出文件…' },
  checkPastedOutput: { en: 'Check the Output on the Clipboard', zh: '检查剪贴板中的输出' },

  inputText: { en: 'The input as text', zh: '输入文本' },
  noBoardYet: {
    en: 'There is no board to show until the text is a valid input.',
    zh: '文本成为有效的输入后才能显示棋盘。',
  },
  mendText: { en: 'Mend the Text', zh: '修改文本' },
  goToFault: { en: 'Go There', zh: '跳转' },
  textTooLarge: (mib: number) => ({
    en: `This text is too large to edit here. Its first ${mib} MiB is shown, read-only.`,
    zh: `文本过大，无法在此编辑。仅以只读方式显示前 ${mib} MiB。`,
  }),

  testCount: (count: number) => ({ en: counted(count, 'test'), zh: `${grouped(count)} 个测试点` }),
  countOf: (count: number, status: string) => ({
    en: `${grouped(count)} ${status}`,
    zh: `${grouped(count)} 个${status}`,
  }),
  auditSummary: { en: 'Audit', zh: '检查结果' },
  tryingMistakes: {
    en: 'Checking every output, and trying the common mistakes.',
    zh: '正在检查每个输出，并测试常见错误。',
  },
  resumeAudit: { en: 'Resume Audit', zh: '继续检查' },
  strengthen: { en: 'Add a Test for Each', zh: '为每种错误添加测试点' },
  unpairedFiles: (count: number) => ({
    en: `${counted(count, 'file')} in no test`,
    zh: `${grouped(count)} 个文件不属于任何测试点`,
  }),
  sortBy: { en: 'Sort by', zh: '排序' },
  name: { en: 'Name', zh: '名称' },
  size: { en: 'Size', zh: '规模' },
  findings: { en: 'Findings', zh: '发现的问题' },
  nothingFound: { en: 'None', zh: '无' },
} satisfies Messages;
