import { EMPTY, type Cell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { objectMarks, type RoleMark } from '../../level/cellRoles'
import { GridWriter } from '../../level/GridWriter'
import type { Layer, ObjectLayer, TileLayer } from '../../level/layer'
import { allLayers, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellInLevel } from '../../level/neighbours'
import { objectCentre } from '../../level/objectPosition'
import type { Role } from '../../level/role'
import { cellAtPixel } from '../../level/stagger'
import { roleOfTile } from '../../level/tileRoles'

export interface Lifted {
  readonly level: Level
  /** The tile that each thing was shown with, by `thingKey`. */
  readonly art: ReadonlyMap<string, Cell>
}

export function thingKey({ role, x, y }: RoleMark): string {
  return `${role} ${x} ${y}`
}

/** Takes things out of a level's picture, whether they are tiles or objects: coins collected, monsters on the move. */
export function liftThings(level: Level, things: readonly RoleMark[]): Lifted {
  const art = new Map<string, Cell>()
  if (things.length === 0) return { level, art }
  const keys = new Set(things.map(thingKey))
  const cells = new Set(things.map(({ x, y }) => y * level.width + x))
  const layerRoles = new Map(allLayers(level).map(({ layer, role }) => [layer.id, role]))

  const fromTiles = (layer: TileLayer, role: Role | undefined): Layer => {
    const writer = new GridWriter(layer.cells)
    for (const thing of things) {
      const cell = getCell(layer.cells, thing.x, thing.y)
      if (!cell || (role ?? roleOfTile(level, cell)) !== thing.role) continue
      art.set(thingKey(thing), cell)
      writer.set(thing.x, thing.y, EMPTY)
    }
    const rest = writer.finish()
    return rest === layer.cells ? layer : { ...layer, cells: rest }
  }
  const fromObjects = (layer: ObjectLayer, role: Role | undefined): Layer => {
    const objects = layer.objects.filter((object) => {
      const at = cellInLevel(level, cellAtPixel(level, objectCentre(level, object)))
      if (!at || !cells.has(at.y * level.width + at.x)) return true
      const [mark] = objectMarks({ ...level, layers: [{ ...layer, role, objects: [object] }] })
      if (!mark || !keys.has(thingKey(mark))) return true
      const type = level.objectTypes.find(({ name }) => name === object.className)
      const cell = object.shape === 'tile' ? object.cell : type?.cell
      if (cell) art.set(thingKey(mark), cell)
      return false
    })
    return objects.length === layer.objects.length ? layer : { ...layer, objects }
  }
  const layers = mapLayers(level.layers, (layer) => {
    const role = layerRoles.get(layer.id)
    return layer.type === 'tiles'
      ? fromTiles(layer, role)
      : layer.type === 'objects'
        ? fromObjects(layer, role)
        : layer
  })
  return { level: layers === level.layers ? level : { ...level, layers }, art }
}
