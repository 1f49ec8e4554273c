import { InputError } from '../InputError'
import { allObjects } from '../level/layerTree'
import { addressesIn, type ObjectAddress } from './links'
import { findEntry, type LevelSource } from './project'

/** A sentence for each reference from these levels' objects that leads to no object. */
export async function brokenLinks(
  { project, readLevel }: LevelSource,
  ids: readonly string[],
): Promise<string[]> {
  const objectIds = new Map<string, ReadonlySet<number> | null>()

  async function faultOf({ level, object }: ObjectAddress): Promise<string | null> {
    const name = findEntry(project, level)?.name
    if (name === undefined) return "a level that isn't in the project"
    if (!objectIds.has(level)) {
      const read = await readLevel(level).catch((error: unknown) =>
        error instanceof InputError ? null : Promise.reject(error),
      )
      objectIds.set(level, read && new Set(allObjects(read).map(({ id }) => id)))
    }
    const known = objectIds.get(level)
    if (!known) return `“${name}”, which can't be read`
    return known.has(object) ? null : `object ${object} of “${name}”, which is gone`
  }

  const broken: string[] = []
  for (const id of ids) {
    for (const from of allObjects(await readLevel(id))) {
      for (const property of from.properties) {
        for (const address of addressesIn([property], id)) {
          const fault = await faultOf(address)
          const what = `${from.name || from.className || 'object'} #${from.id}`
          if (fault)
            broken.push(
              `Broken link in “${findEntry(project, id)!.name}”: “${property.name}” of ${what} leads to ${fault}`,
            )
        }
      }
    }
  }
  return broken
}
