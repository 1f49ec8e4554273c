import { inBatches } from '../../inBatches'
import { isUrl } from '../assets/storedPaths'
import type { FormatHost } from '../format'
import { withLineNumbers } from '../json/KeyError'
import { childOf, descendantsOf, element, type Element } from './document/element'
import { TiledFile } from './document/TiledFile'
import { restoreMemberTypes } from './levelTypes'
import { readObject, templateOf, type Template, type TileSource } from './readObject'

const MOST_NESTED_TEMPLATES = 16

/** The bytes of a file that a map refers to. A URL is never fetched. */
export function readReferenced(path: string, host: FormatHost): Promise<Uint8Array | null> {
  return isUrl(path) ? Promise.resolve(null) : host.readAsset(path)
}

type TilesOf = (template: TiledFile) => Promise<TileSource>

const NO_TEMPLATES: ReadonlyMap<string, Template> = new Map()

/** `chain` holds the templates that lead to this one, and itself. */
async function readTemplate(
  file: TiledFile,
  host: FormatHost,
  tilesOf: TilesOf | undefined,
  chain: readonly string[],
): Promise<Template> {
  const { root, path } = file
  const object = childOf(root, 'object') ?? file.fail(root, 'the template has no object')
  const templates = object.attributes.has('template')
    ? await loadTemplates(file, element('', {}, [{ ...object, children: [] }]), host, tilesOf, chain)
    : NO_TEMPLATES
  const hasTiles = object.attributes.has('gid') || childOf(root, 'tileset')
  const tiles = hasTiles ? await tilesOf?.(file) : undefined
  return templateOf(path, readObject(object, 0, { file, templates, tiles }))
}

/**
 * The templates that are used `within` an element, by path. A template's gid belongs to its own tileset, which
 * `tilesOf` finds.
 */
export async function loadTemplates(
  user: TiledFile,
  within: Element,
  host: FormatHost,
  tilesOf?: TilesOf,
  chain: readonly string[] = [],
): Promise<Map<string, Template>> {
  const templates = new Map<string, Template>()
  const instances = new Map<string, Element>()
  for (const at of descendantsOf(within, 'object')) instances.set(user.filePath(at, 'template'), at)
  instances.delete('')
  for (const [path, instance] of chain.length > 0 ? instances : []) {
    if (chain.includes(path)) user.fail(instance, `the template ${path} refers to itself`)
    if (chain.length >= MOST_NESTED_TEMPLATES) {
      user.fail(
        instance,
        `templates are nested more than ${MOST_NESTED_TEMPLATES} deep, which is over the limit`,
      )
    }
  }
  for await (const batch of inBatches([...instances.keys()], (path) => readReferenced(path, host))) {
    for (const [path, bytes] of batch) {
      if (!bytes) {
        user.warn(`the template ${path} is missing`)
        templates.set(path, templateOf(path))
        continue
      }
      const source = { path, bytes }
      const file = await TiledFile.parse(source, 'template', user.warnings)
      if (file.syntax === 'json') await restoreMemberTypes(file, host)
      templates.set(
        path,
        await withLineNumbers(source, () => readTemplate(file, host, tilesOf, [...chain, path])),
      )
    }
  }
  return templates
}
