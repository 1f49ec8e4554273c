import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import { parseJson } from '../json/parseJson'
import { parseWith } from '../json/parseWith'

const optionalText = z.optional(z.string())
const members = z.optional(
  z.array(
    z.object({
      name: z.string(),
      type: optionalText,
      propertyType: optionalText,
      propertytype: optionalText,
    }),
  ),
)
/** A project calls them members, and an object type properties. */
export const definitions = z.array(z.object({ name: z.string(), members, properties: members }))
export type Definitions = z.infer<typeof definitions>

const project = z.object({ propertyTypes: z.optional(definitions) })

export interface ProjectClasses {
  readonly path: string
  readonly classes: Definitions
  /** Why the project couldn't be read. */
  readonly problem?: string
}

/** Only names and types leave a `.tiled-project`, which also holds commands and paths. */
export async function projectClasses(path: string, bytes: Uint8Array): Promise<ProjectClasses> {
  try {
    return { path, classes: parseWith(project, await parseJson({ path, bytes }), path).propertyTypes ?? [] }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { path, classes: [], problem: error.message }
  }
}
