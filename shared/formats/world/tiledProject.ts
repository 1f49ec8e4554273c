import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import { basename, dirname } from '../../paths'
import type { Source } from '../format'
import { listOf } from '../phrases'
import type { ProjectHost } from '../projectFormat'
import { nameOfFile, parseLoosely } from './worldFile'

const member = z.looseObject({ name: z.string() })

const propertyType = z.looseObject({
  id: z.optional(z.int()),
  name: z.string(),
  /** Tiled's oldest are enums, and don't say so. */
  type: z.optional(z.string()),
  values: z.optional(z.array(z.string())),
  members: z.optional(z.array(member)),
  useAs: z.optional(z.array(z.string())),
})

const projectFile = z.looseObject({ propertyTypes: z.optional(z.array(propertyType)) })

export type Member = z.infer<typeof member>
export type PropertyType = z.infer<typeof propertyType>

export interface TiledProject {
  readonly source: Source
  readonly json: z.infer<typeof projectFile>
}

/** The `.tiled-project` nearest to a world; of several, its namesake. Text says why none can be used. */
export async function findTiledProject(
  path: string,
  host: ProjectHost,
): Promise<TiledProject | string | null> {
  const found = (await host.readTiledProjects(path)).map((project) => project.path)
  if (found.length === 0) return null
  const chosen = found.length === 1 ? found[0] : found.find((each) => nameOfFile(each) === nameOfFile(path))
  if (!chosen)
    return `${dirname(found[0]!)}: none of ${listOf(found.map((each) => basename(each)))} has the world's name`
  try {
    const source = { path: chosen, bytes: await host.readFile(chosen) }
    return { source, json: await parseLoosely(projectFile, source) }
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}
