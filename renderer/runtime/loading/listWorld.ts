import * as z from 'zod/mini'
import { storedToAbsolute } from '../../../shared/formats/assets/storedPaths'
import { refuseNewer } from '../../../shared/formats/document/document'
import { number, positive, text } from '../../../shared/formats/document/fields'
import type { Source } from '../../../shared/formats/format'
import { KeyError } from '../../../shared/formats/json/KeyError'
import { parseJson } from '../../../shared/formats/json/parseJson'
import { parseWith } from '../../../shared/formats/json/parseWith'
import type { Listing } from './listing'

const NEWEST_VERSION = 1

/** Neighbours and links follow from the places and the levels, so they aren't read. */
const worldSchema = z.object({
  levels: z.array(
    z.object({
      id: text,
      name: text,
      file: text,
      world: text,
      x: number,
      y: number,
      width: positive,
      height: positive,
      depth: z.int(),
    }),
  ),
})

export async function listWorld(source: Source): Promise<Listing> {
  const { path } = source
  const json = await parseJson(source)
  refuseNewer(json, path, NEWEST_VERSION)
  const { levels } = parseWith(worldSchema, json, path)
  const twice = levels.findIndex(({ id }, i) => levels.findIndex((other) => other.id === id) < i)
  if (twice >= 0) throw new KeyError(path, 'an earlier one has the same id', `levels[${twice}].id`)
  return {
    entries: levels.map((entry) => ({ ...entry, file: storedToAbsolute(entry.file, path) })),
    warnings: [],
    adopt: (level, { name }) => ({ ...level, name }),
  }
}
