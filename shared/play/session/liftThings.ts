import { EMPTY, type Cell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import type { RoleMark } from '../../level/cellRoles'
import { GridWriter } from '../../level/GridWriter'
import type { Layer, ObjectLayer, TileLayer } from '../../level/layer'
import { allLayers, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { hasPoints } from '../../level/objectOutline'
import { cellsWithin, levelGrid } from '../../level/ownGrid'
import type { Role } from '../../level/role'
import { StackWriter, topTileOf } from '../../level/stacks'
import { objectThings } from '../../level/things'
import { roleOfTile } from '../../level/tileRoles'
import type { Motion } from '../motion/Motion'
import { thingKey } from '../motion/movers'
import { dressingOf } from './dressingOfThings'

export interface Lifted {
  readonly level: Level
  /** The tile that each thing was shown with, by `thingKey`. */
  readonly art: ReadonlyMap<string, Cell>
}

/** Where a level's lifts and monsters are placed. */
export const homesOf = ({ lifts, monsters }: Motion): RoleMark[] =>
  [...lifts, ...monsters].map(({ home }) => home)

/** Takes things that move about out of a level's picture, whether they are tiles or objects, and their paths. */
export function liftThings(level: Level, things: readonly RoleMark[]): Lifted {
  const art = new Map<string, Cell>()
  if (things.length === 0) return { level, art }
  const keys = new Set(things.map(thingKey))
  const byObject = new Map(
    objectThings(level).flatMap((thing) => (keys.has(thingKey(thing)) ? [[thing.objectId, thing]] : [])),
  )
  const paths = new Set([...byObject.values()].map(({ motion }) => motion?.pathId))
  const layerRoles = new Map(allLayers(level).map(({ layer, role }) => [layer.id, role]))

  const stacks = new StackWriter(level)
  const fromTiles = (layer: TileLayer, role: Role | undefined): Layer => {
    const writer = new GridWriter(layer.cells)
    for (const thing of things) {
      const { own, rest } = dressingOf(level, layer, thing)
      if (own.length > 0) {
        art.set(thingKey(thing), own.at(-1)!.cell)
        writer.set(thing.x, thing.y, stacks.cellOf(rest))
      }
      const { x, y, width, height } = cellsWithin(levelGrid(level), layer.grid ?? levelGrid(level), {
        ...thing,
        width: 1,
        height: 1,
      })
      for (let i = 0; i < width * height; i++) {
        const at = [x + (i % width), y + Math.floor(i / width)] as const
        const cell = getCell(layer.cells, ...at)
        if (!cell || (role ?? roleOfTile(level, cell)) !== thing.role) continue
        art.set(thingKey(thing), topTileOf(level, cell))
        writer.set(...at, EMPTY)
      }
    }
    const rest = writer.finish()
    return rest === layer.cells ? layer : { ...layer, cells: rest }
  }
  const fromObjects = (layer: ObjectLayer): Layer => {
    const objects = layer.objects.filter((object) => {
      const thing = byObject.get(object.id)
      if (thing?.look) art.set(thingKey(thing), thing.look)
      return !thing && !(paths.has(object.id) && hasPoints(object))
    })
    return objects.length === layer.objects.length ? layer : { ...layer, objects }
  }
  const layers = mapLayers(level.layers, (layer) => {
    const role = layerRoles.get(layer.id)
    return layer.type === 'tiles'
      ? fromTiles(layer, role)
      : layer.type === 'objects'
        ? fromObjects(layer)
        : layer
  })
  return { level: layers === level.layers ? level : stacks.finish({ ...level, layers }), art }
}
