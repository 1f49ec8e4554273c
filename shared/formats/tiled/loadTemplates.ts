import type { LevelObject } from '../../level/levelObject'
import { isUrl } from '../assets/storedPaths'
import type { FormatHost } from '../format'
import { withLineNumbers } from '../json/KeyError'
import { childOf, descendantsOf, type Element } from './document/element'
import { TiledFile } from './document/TiledFile'
import { restoreMemberTypes } from './levelTypes'
import { readObject, type TileSource } from './readObject'

const MOST_NESTED_TEMPLATES = 16

/** The bytes of a file that a map refers to. A URL is never fetched. */
export function readReferenced(path: string, host: FormatHost): Promise<Uint8Array | null> {
  return isUrl(path) ? Promise.resolve(null) : host.readAsset(path)
}

/**
 * The objects of the templates that are used `within` an element, by path. A template's gid belongs to its
 * own tileset, which `tilesOf` finds.
 */
export async function loadTemplates(
  user: TiledFile,
  within: Element,
  host: FormatHost,
  tilesOf?: (template: TiledFile) => Promise<TileSource>,
  chain: readonly string[] = [],
): Promise<Map<string, LevelObject>> {
  const templates = new Map<string, LevelObject>()
  const instances = new Map(descendantsOf(within, 'object').map((at) => [user.filePath(at, 'template'), at]))
  instances.delete('')
  for (const [path, instance] of instances) {
    if (chain.includes(path)) user.fail(instance, `the template ${path} refers to itself`)
    if (chain.length >= MOST_NESTED_TEMPLATES) {
      user.fail(
        instance,
        `templates are nested more than ${MOST_NESTED_TEMPLATES} deep, which is over the limit`,
      )
    }
    const bytes = await readReferenced(path, host)
    if (!bytes) {
      user.warn(`the template ${path} is missing`)
      continue
    }
    const file = await TiledFile.parse({ path, bytes }, 'template', user.warnings)
    await restoreMemberTypes(file, host)
    const read = async (): Promise<LevelObject> => {
      const object = childOf(file.root, 'object') ?? file.fail(file.root, 'the template has no object')
      const onlyObject = { ...file.root, children: [{ ...object, children: [] }] }
      const inner = await loadTemplates(file, onlyObject, host, tilesOf, [...chain, path])
      return readObject(object, 0, { file, templates: inner, tiles: await tilesOf?.(file) })
    }
    templates.set(path, await withLineNumbers({ path, bytes }, read))
  }
  return templates
}
