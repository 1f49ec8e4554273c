import { InputError } from '../../InputError'
import { tileIdOf } from '../../level/cell'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, forEachChunk } from '../../level/cellGrid'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { ruleSetOf, rulesOf } from '../../level/rules'
import { isStack } from '../../level/stacks'
import { holdsValues, valueTilesetOf } from '../../level/values'

/** Throws where a file's rules, values and stacks name what it doesn't hold, or use one id twice. */
export function refuseBrokenRules(level: Level, file: string): void {
  for (const [i, set] of (level.ruleSets ?? []).entries()) {
    const refuse = (cause: string): InputError => InputError.inFile(file, cause, `ruleSets[${i}]`)
    if (level.ruleSets!.findIndex(({ id }) => id === set.id) < i)
      throw refuse('an earlier set has the same id')
    const seen = new Set<number>()
    for (const { id } of rulesOf(set)) {
      if (seen.has(id)) throw refuse(`two rules have the id ${id}`)
      seen.add(id)
    }
  }
  for (const { layer } of layersOfType(level, 'tiles')) {
    const refuse = (cause: string): InputError => InputError.inFile(file, cause, `layer “${layer.name}”`)
    if (layer.rules && !ruleSetOf(level, layer)) throw refuse(`no rule set has the id "${layer.rules.set}"`)
    const values = valueTilesetOf(level, layer)
    if (layer.values !== undefined && !(values && holdsValues(values)))
      throw refuse(`slot ${layer.values} holds no tileset of values`)
    const listed = level.stacks?.length ?? 0
    forEachChunk(layer.cells, (chunk, left, top) => {
      for (let i = 0; i < CHUNK_AREA; i++) {
        if (!isStack(chunk[i]!) || tileIdOf(chunk[i]!) <= listed) continue
        const place = `${left + (i & CHUNK_MASK)}, ${top + (i >> CHUNK_SHIFT)}`
        throw refuse(`the cell at ${place} holds stack ${tileIdOf(chunk[i]!)}, which the level doesn't list`)
      }
    })
  }
}
