import { makeCell, tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import type { Level } from '../../level/level'
import { isStack, StackWriter, tilesIn } from '../../level/stacks'
import { tilesetOf } from '../../level/tileRoles'
import { holdsValues, valuesOf } from '../../level/values'
import { addValue, nextValueId } from '../rules/valueLayers'
import { adoptTilesets, type Adoption } from '../tilesets/adoptTilesets'
import { cellsOfStamp, type Paint, type Stamp } from './paint'

/** Another level may number its values differently, so they go by name. Those that are lacking are added. */
function adoptValues(adoption: Adoption, stamp: Stamp): Adoption {
  if (stamp.tilesets.every((tileset) => !holdsValues(tileset) || adoption.level.tilesets.includes(tileset)))
    return adoption
  let { level } = adoption
  const numbers = new Map<Cell, Cell>()
  for (const cell of new Set(cellsOfStamp(stamp).map(withoutFlips))) {
    const from = tilesetOf(stamp, cell)
    const value = from && valuesOf(from).find(({ id }) => id === tileIdOf(cell))
    if (!value) continue
    const own = tilesetOf(level, adoption.translate(cell))!
    const namesakes = valuesOf(own).filter(({ name }) => name === value.name)
    const known = namesakes.find(({ id }) => id === value.id) ?? namesakes[0]
    numbers.set(cell, makeCell(own.slot, known?.id ?? nextValueId(own)))
    if (!known) level = addValue(level, own.slot, { ...value, group: 0 })
  }
  return { level, translate: (cell) => numbers.get(withoutFlips(cell)) ?? adoption.translate(cell) }
}

/** Tiles that rules made become painted ones. */
function adoptStacks({ level, translate }: Adoption, stamp: Stamp): Adoption {
  const writer = new StackWriter(level)
  const numbers = new Map<Cell, Cell>()
  for (const cell of stamp.stacks ? cellsOfStamp(stamp).filter(isStack) : []) {
    const tiles = tilesIn(stamp, cell).map((tile) => ({ ...tile, cell: translate(tile.cell), rule: 0 }))
    numbers.set(cell, writer.cellOf(tiles))
  }
  return {
    level: writer.finish(level),
    translate: stamp.stacks ? (cell) => numbers.get(cell) ?? translate(cell) : translate,
  }
}

/** Brings a paint's tilesets, values and stacks into a level. */
export function adoptPaint(level: Level, paint: Paint): Adoption {
  const adoption = adoptTilesets(level, paint.tilesets)
  return paint.kind === 'stamp' ? adoptStacks(adoptValues(adoption, paint), paint) : adoption
}
