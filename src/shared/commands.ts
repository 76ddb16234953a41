/** What the menu and the keyboard can ask of the window, with Electron's spelling of each shortcut. */
export const SHORTCUTS = {
  newTest: 'CmdOrCtrl+N',
  openFile: 'CmdOrCtrl+O',
  openFolder: 'CmdOrCtrl+Shift+O',
  save: 'CmdOrCtrl+S',
  saveAs: 'CmdOrCtrl+Shift+S',
  saveAll: undefined,
  exportOutput: 'CmdOrCtrl+E',
  exportSet: 'CmdOrCtrl+Shift+E',
  savePicture: undefined,
  closeSet: 'CmdOrCtrl+W',
  undo: 'CmdOrCtrl+Z',
  redo: 'CmdOrCtrl+Shift+Z',
  pasteTest: 'CmdOrCtrl+Shift+V',
  duplicateTest: 'CmdOrCtrl+D',
  renameTest: 'F2',
  removeTest: undefined,
  generate: 'CmdOrCtrl+Shift+N',
  previousTest: 'CmdOrCtrl+PageUp',
  nextTest: 'CmdOrCtrl+PageDown',
  showBoard: 'CmdOrCtrl+1',
  showText: 'CmdOrCtrl+2',
  showOverview: 'CmdOrCtrl+3',
  showJudge: 'CmdOrCtrl+4',
  goToSquare: 'CmdOrCtrl+G',
} as const;

export type CommandId = keyof typeof SHORTCUTS;
