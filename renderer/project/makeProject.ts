import { parse } from 'pathe'
import { definitionsFor, takesSameHero, withHero } from '../../shared/edit/project/definitions'
import { addEntry } from '../../shared/edit/project/entries'
import { emptyTemplateFrom } from '../../shared/edit/project/templateFrom'
import { countOf } from '../../shared/formats/phrases'
import type { Level } from '../../shared/level/level'
import { createProject, UNTITLED } from '../../shared/project/createProject'
import type { Project } from '../../shared/project/project'
import type { LevelDocument } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { UNSAVED_PROJECT } from '../files/project/saveProject'
import { showProject } from '../files/project/startProject'
import { notify } from '../widgets/notify'
import { admitLevels } from './admitLevels'

/** A level that was never named goes by its file. */
export function nameInProject({ level, file }: Pick<LevelDocument, 'level' | 'file'>): string {
  const isNamed = level.name.trim() !== '' && level.name !== UNTITLED
  return isNamed ? level.name : file ? parse(file.path).name : 'Level'
}

/** The first level's shape, with the hero of the first that has a use for one. */
function firstTemplate(levels: readonly Level[]): Level {
  const template = emptyTemplateFrom(levels[0]!)
  const platformer = levels.find(({ mode }) => mode === 'platform')
  if (!platformer || platformer === levels[0] || !takesSameHero(platformer, template)) return template
  const hero = definitionsFor(template, platformer)
  return withHero(hero.level, hero)
}

/** Makes an open level one of the project's, as `level` has it. What was renamed before it joined isn't its concern. */
export function joinProject(editor: Editor, document: LevelDocument, levelId: string, level: Level): void {
  editor.project.noteSwept([levelId], editor.project.document!.sweeps.length)
  if (level !== document.level)
    editor.documents.commitStep({ label: 'Keep clashing names apart', level }, document.id)
  editor.project.adopt(document.id, levelId)
}

/** Makes a project, which has no file yet, of the levels in tabs. No project may be open. */
export async function makeProject(editor: Editor): Promise<void> {
  const { documents } = editor.documents.state
  const newcomers = documents.map((document) => ({ name: nameInProject(document), level: document.level }))
  const admitted = await admitLevels(firstTemplate(newcomers.map(({ level }) => level)), newcomers)
  if (!admitted) return
  const project = documents.reduce<Project>(
    (grown, { file }, i) =>
      addEntry(grown, admitted.levels[i]!, {
        id: crypto.randomUUID(),
        name: newcomers[i]!.name,
        ...(file && { file: file.path }),
      }),
    createProject({ template: admitted.template }),
  )
  editor.project.open(project, null, null)
  documents.forEach((document, i) =>
    joinProject(editor, document, project.levels[i]!.id, admitted.levels[i]!),
  )
  showProject(editor)
  notify(`Made a project of ${countOf(documents.length, 'level')}`, {
    kind: 'success',
    subject: UNSAVED_PROJECT,
    action: { label: 'Save it…', run: () => editor.commands.run('file.saveAll') },
  })
}
