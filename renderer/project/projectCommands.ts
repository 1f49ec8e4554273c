import { FolderPlus } from 'lucide-react'
import { templateWith } from '../../shared/edit/project/admitLevel'
import { followProject } from '../../shared/edit/project/followProject'
import { templateFrom } from '../../shared/edit/project/templateFrom'
import type { ProjectFormat } from '../../shared/formats/projectFormat'
import { holdsLevels } from '../../shared/formats/projectFormats'
import type { Level } from '../../shared/level/level'
import { findEntry } from '../../shared/project/project'
import { inSection } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { showFirstViews } from '../editor/panes'
import { formatOfProject, projectState } from '../editor/project/projectDocument'
import { closeProject } from '../files/project/closeProject'
import { showLevel } from '../files/project/showLevel'
import { NewLevelDialog } from '../levels/NewLevelDialog'
import { openDialog } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { addExistingLevels, addOpenLevel, createLevelAt } from './levelActions'
import { makeProject } from './makeProject'

const hasProject = (editor: Editor): boolean => editor.project.document !== null
const isTabInFront = (editor: Editor): boolean => hasProject(editor) && !editor.get(projectState).isInFront

const storesTemplate = (format: ProjectFormat): boolean => !holdsLevels(format) && !format.sharesOnlyTypes

/** On the floor of the level in front. */
async function newLevel(editor: Editor): Promise<void> {
  const { world, depth } = findEntry(editor.project.value!, editor.document.levelId ?? '') ?? {}
  await showLevel(editor, await createLevelAt(editor, { world, depth }))
}

async function newLevelOfAnyKind(editor: Editor): Promise<void> {
  const made = await openDialog<Level>(NewLevelDialog)
  if (!made) return
  const { template } = editor.project.value!
  // It has no hero or types of its own yet, so nothing can clash.
  editor.documents.add(
    followProject(made, template, made.name, formatOfProject(editor.project.document!)),
    null,
    null,
  )
  showFirstViews(editor, made)
  await addOpenLevel(editor, editor.document)
}

async function setTemplate(editor: Editor): Promise<void> {
  const project = editor.project.value!
  const template = templateWith(templateFrom(editor.level), project.template)
  await editor.project.commit('Set the template', { ...project, template })
  notify(`New levels now start as a copy of “${editor.level.name}”`, { kind: 'success' })
}

export const projectCommands = inSection('File', 'project', [
  {
    id: 'project.make',
    title: 'Make a project from the open levels',
    icon: FolderPlus,
    enabled: (editor) => !hasProject(editor),
    run: makeProject,
  },
  {
    id: 'project.newLevel',
    title: 'New level from the project’s template',
    unlisted: true,
    enabled: hasProject,
    run: newLevel,
  },
  {
    id: 'project.newLevelOfAnyKind',
    title: 'New level of another kind…',
    needsProject: true,
    enabled: hasProject,
    run: newLevelOfAnyKind,
  },
  {
    id: 'project.addFiles',
    title: 'Add levels to the project…',
    needsProject: true,
    enabled: hasProject,
    async run(editor) {
      const [id] = await addExistingLevels(editor)
      if (id !== undefined && isTabInFront(editor)) await showLevel(editor, id)
    },
  },
  {
    id: 'project.addOpenLevel',
    title: 'Add this level to the project',
    needsProject: true,
    enabled: (editor) => isTabInFront(editor) && editor.document.levelId === undefined,
    async run(editor) {
      const id = await addOpenLevel(editor, editor.document)
      if (id !== undefined) await showLevel(editor, id)
    },
  },
  {
    id: 'project.useAsTemplate',
    title: 'Start new levels from this one',
    needsProject: true,
    enabled: (editor) =>
      isTabInFront(editor) &&
      editor.document.levelId !== undefined &&
      storesTemplate(formatOfProject(editor.project.document!)),
    run: setTemplate,
  },
  {
    id: 'project.close',
    title: 'Close project',
    needsProject: true,
    enabled: hasProject,
    async run(editor) {
      await closeProject(editor)
    },
  },
])
