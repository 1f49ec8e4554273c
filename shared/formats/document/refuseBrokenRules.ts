import { InputError } from '../../InputError'
import { tileIdOf } from '../../level/cell'
import { forEachCell } from '../../level/cellGrid'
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
    if (!level.stacks && !layer.rules) continue
    forEachCell(layer.cells, (cell, x, y) => {
      if (isStack(cell) && tileIdOf(cell) > (level.stacks?.length ?? 0))
        throw refuse(`the cell at ${x}, ${y} holds stack ${tileIdOf(cell)}, which the level doesn't list`)
    })
  }
}
