/** `belfry/script`: levels and projects for Node, edited by the editor's own code. */
import { startingLevel } from '../../shared/edit/levels/startingLevel'
import { isProject } from '../../shared/formats/detectFormat'
import { InputError } from '../../shared/InputError'
import { createProject as emptyProject, UNTITLED } from '../../shared/project/createProject'
import { openInput, readInput } from '../cli/openInput'
import { stampOf } from '../files/stamp'
import type { Level, NewLevel, Project } from './api.js'
import { LoneLevel } from './LoneLevel'
import { named } from './lookUp'
import { ProjectFiles } from './ProjectFiles'
import { text } from './refusals'
import { ScriptLevel } from './ScriptLevel'
import { ScriptProject } from './ScriptProject'

export type * from './api.js'

const KINDS = (['room', 'board', 'tower', 'platformer', 'empty'] as const).map((name) => ({ name }))

/** In any format that Belfry opens. */
export async function openLevel(file: string): Promise<Level> {
  const source = await readInput(file)
  if (isProject(source))
    throw InputError.inFile(source.path, 'this is a project, so give it to openProject()')
  const { level, path, format } = await openInput(source, {})
  return new ScriptLevel(new LoneLevel(level, { path, format, stamp: stampOf(source.bytes) }))
}

export function createLevel({ kind = 'empty', name = UNTITLED, width, height }: NewLevel): Level {
  const level = startingLevel(named(KINDS, kind, 'kind of level').name, {
    name: text("A level's name", name),
    width,
    height,
  })
  return new ScriptLevel(new LoneLevel(level))
}

/** A `.belfry-project`, an LDtk project or a Tiled world, with all its levels. */
export async function openProject(file: string): Promise<Project> {
  return new ScriptProject(...(await ProjectFiles.open(await readInput(file))))
}

/** The first level that is added gives it its template. */
export function createProject(name: string): Project {
  const template = startingLevel('empty', { name, width: 1, height: 1 })
  return new ScriptProject({ project: emptyProject({ name, template }), levels: new Map() })
}
