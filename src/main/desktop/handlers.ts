import { phrase } from '../../shared/phrase';
import { problemById, problems } from '../engine/registry';
import { addTest } from '../workspace/adding';
import * as editing from '../workspace/editing';
import * as exporting from '../workspace/exporting';
import { closeSet, removeTest, renameTest } from '../workspace/managing';
import * as saving from '../workspace/saving';
import type { Desktop } from './desktop';
import type { Handlers } from './gateway';

/** Each call of the contract, passed to the code that does it. */
export function handlersFor(desktop: Desktop): Handlers {
  const { workspace, judging, settings } = desktop;
  const { host } = workspace;
  const entry = workspace.entry.bind(workspace);
  const open = (path?: string): unknown => path !== undefined && desktop.open(path);

  return {
    start: async () => {
      await desktop.rendererStarted();
      return { problems: problems.map(({ info }) => info), preferences: desktop.preferences() };
    },
    savePanes: (panes) => settings.update({ panes }),

    openFile: async () => open(await host.chooseFile('any', workspace.nearby)),
    openFolder: async () => open(await host.chooseFolder(phrase('openFolder'), workspace.nearby)),
    openRecent: (index) => open(settings.values.recent.at(index)),
    closeSet: () => workspace.inTurn(() => closeSet(workspace)),

    load: (id) => editing.load(workspace, entry(id)),
    readFile: (id) => editing.readFile(host, entry(id)),
    markReloaded: (id, stamp) => editing.markReloaded(workspace, entry(id), stamp),
    release: (id) => editing.release(entry(id)),
    edit: (id, changes, revision) => editing.edit(workspace, entry(id), changes, revision),
    analyse: (id) => editing.analyse(host, entry(id)),
    textOf: (id) => editing.textOf(host, entry(id)),
    showOutput: (id, from) =>
      from === 'run' ? judging.outputOn(entry(id)) : editing.showOutput(workspace, entry(id), from),

    save: (id) => workspace.inTurn(() => saving.save(workspace, entry(id))),
    saveAs: (id) => workspace.inTurn(() => saving.saveAs(workspace, entry(id))),
    saveAll: () => workspace.inTurn(() => saving.saveAll(workspace)),
    exportOutput: (id) => workspace.inTurn(() => exporting.exportOutput(workspace, entry(id))),
    replaceAnswer: (id) => workspace.inTurn(() => exporting.replaceAnswer(workspace, entry(id))),
    writeMissingOutputs: () => workspace.inTurn(() => exporting.writeMissingOutputs(workspace)),
    savePicture: (id, png) => exporting.savePicture(workspace, entry(id), png),

    addTest: (origin) =>
      workspace.inTurn(() =>
        origin.kind === 'counterexample' ? judging.addCounterexample() : addTest(workspace, origin),
      ),
    renameTest: (id, name) => workspace.inTurn(() => renameTest(workspace, entry(id), name)),
    removeTest: (id) => workspace.inTurn(() => removeTest(workspace, entry(id))),

    audit: () => workspace.auditor.auditAfresh(),
    thumbnail: (id) => workspace.auditor.thumbnailOf(entry(id)),
    families: async (problemId) => (await problemById(problemId).workshop()).families.map(({ info }) => info),
    preview: (problemId, recipe) => host.background.run('preview', [problemId, recipe]),
    exportSet: (options, container) => exporting.exportSet(workspace, options, container),
    cancelWork: () => workspace.tasks.cancel(),

    pickProgram: () => judging.pick(),
    editLanguages: () => judging.editLanguages(),
    judge: (problemId, limits) => judging.judge(problemId, limits),
    stress: (options) => judging.stress(options),
    stopProgram: () => judging.stop(),
  };
}
