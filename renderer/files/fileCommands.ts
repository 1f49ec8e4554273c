import { FolderOpen, History, Save, SaveAll, Upload } from 'lucide-react'
import { bridge } from '../bridge/bridge'
import { defineCommands, inSection } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { openDialog } from '../widgets/dialogs'
import { closeDocument } from './closeDocument'
import { exportAgain, exportDocument } from './export/exportDocument'
import { chooseAndOpenFiles, openFile } from './openFile'
import { closeProject } from './project/closeProject'
import { saveProject, saveProjectAs } from './project/saveProject'
import { RecentFilesDialog, type RecentFiles } from './RecentFilesDialog'
import { saveAll, saveDocument, saveDocumentAs } from './saveDocument'

async function openRecent(editor: Editor): Promise<void> {
  const path = await openDialog<string, RecentFiles>(RecentFilesDialog, { paths: await bridge.recentFiles() })
  if (path) await openFile(editor, path)
}

export const fileCommands = defineCommands([
  ...inSection('File', 'open', [
    {
      id: 'file.open',
      title: 'Open…',
      icon: FolderOpen,
      shortcuts: ['Mod+O'],
      run: chooseAndOpenFiles,
    },
    {
      id: 'file.openRecent',
      title: 'Open recent…',
      icon: History,
      shortcuts: ['Mod+Shift+O'],
      run: openRecent,
    },
  ]),
  ...inSection('File', 'save', [
    {
      id: 'file.save',
      title: 'Save',
      icon: Save,
      shortcuts: ['Mod+S'],
      async run(editor) {
        await (editor.get(projectState).isInFront
          ? saveProject(editor)
          : saveDocument(editor, editor.document.id))
      },
    },
    {
      id: 'file.saveAs',
      title: 'Save as…',
      shortcuts: ['Mod+Shift+S'],
      async run(editor) {
        await (editor.get(projectState).isInFront
          ? saveProjectAs(editor)
          : saveDocumentAs(editor, editor.document.id))
      },
    },
    {
      id: 'file.saveAll',
      title: 'Save all',
      icon: SaveAll,
      shortcuts: ['Mod+Alt+S'],
      async run(editor) {
        await saveAll(editor)
      },
    },
  ]),
  ...inSection('File', 'export', [
    {
      id: 'file.export',
      title: 'Export…',
      icon: Upload,
      shortcuts: ['Mod+Shift+E'],
      run: exportDocument,
    },
    {
      id: 'file.exportAgain',
      title: 'Export again',
      shortcuts: ['Mod+E'],
      run: exportAgain,
    },
  ]),
  {
    id: 'file.close',
    title: 'Close tab',
    menu: 'File',
    section: 'close',
    shortcuts: ['Mod+W', 'Alt+W'],
    async run(editor) {
      await (editor.get(projectState).isInFront
        ? closeProject(editor)
        : closeDocument(editor, editor.document.id))
    },
  },
])
