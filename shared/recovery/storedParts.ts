import { exactJson, parseExactJson } from '../formats/json/exactJson'
import { foldTemplates, unfoldTemplates, type SharedTemplate } from '../formats/tiled/sharedTemplates'
import { mapLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import { levelToParts, partsToLevel, type LevelParts } from '../level/levelParts'
import type { Kept } from '../level/property'

type WithTable = Level & { readonly templates?: readonly SharedTemplate[] }

/** What a format keeps under `$cache` is as large as the cells, and can be made again from them. */
export function partsToKeep(whole: Level): LevelParts {
  const { level, templates } = foldTemplates(whole)
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.type !== 'tiles' || !layer.kept) return layer
    const kept = exactJson(layer.kept, (key, value) => (key === '$cache' ? undefined : value))
    return { ...layer, kept: parseExactJson(kept) as Kept }
  })
  return levelToParts({ ...level, layers, ...(templates.length > 0 && { templates }) })
}

export function levelOfKeptParts(parts: LevelParts): Level {
  const { templates = [], ...level }: WithTable = partsToLevel(parts)
  return unfoldTemplates({ level, templates })
}
