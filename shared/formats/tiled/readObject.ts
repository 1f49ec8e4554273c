import { tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import type { Point, Size } from '../../level/geometry'
import type { LevelObject, ObjectShape } from '../../level/levelObject'
import type { Property } from '../../level/property'
import { tileSource } from '../../level/sheetIds'
import { tilesetOf } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'
import { defined } from '../../plainValues'
import { readClass } from './className'
import type { Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { keptWith } from './facts'
import { markFields, propertyField } from './inheritance'
import { readShape, shapeOf } from './objectShapes'
import { readProperties } from './properties'

/** How a file's gids become cells. */
export interface TileSource {
  readonly tilesets: readonly Tileset[]
  /** -1 if no tileset has the gid. */
  cellOf(this: void, gid: number): Cell
}

export interface ObjectSource {
  readonly file: TiledFile
  /** The object of each template that was found, by path. */
  readonly templates: ReadonlyMap<string, LevelObject>
  /** Absent among a tile's collision shapes, where a gid means nothing. */
  readonly tiles?: TileSource
  /** Where the level's cell (0, 0) lies in the file's pixels. */
  readonly shift?: Point
}

const PLAIN: LevelObject = {
  id: 0,
  name: '',
  shape: 'rectangle',
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  properties: [],
}

export function readGid(file: TiledFile, at: Element, tiles: TileSource): Cell {
  const gid = file.whole(at, 'gid', [0, 0xffffffff], 0)
  const cell = tiles.cellOf(gid)
  return cell >= 0
    ? cell
    : file.fail(at, `the ${at.tag} has the tile ${withoutFlips(gid)}, which is in no tileset`)
}

/** Old files give a tile object no size, meaning that of its tile. */
function naturalSize(shape: ObjectShape, tiles: TileSource | undefined): Size | undefined {
  const tileset = shape.shape === 'tile' && tiles && tilesetOf(tiles, shape.cell)
  if (!tileset) return undefined
  const source = tileSource(tileset, tileIdOf(shape.cell))
  return source?.crop ?? source?.image ?? { width: tileset.tileWidth, height: tileset.tileHeight }
}

function overridden(inherited: readonly Property[], own: readonly Property[]): readonly Property[] {
  if (inherited.length === 0) return own
  const overrides = new Map(own.map((property) => [property.name, property]))
  const inheritedNames = new Set(inherited.map(({ name }) => name))
  return [
    ...inherited.map((property) => overrides.get(property.name) ?? property),
    ...own.filter(({ name }) => !inheritedNames.has(name)),
  ]
}

export function readObject(
  at: Element,
  id: number,
  { file, templates, tiles, shift }: ObjectSource,
): LevelObject {
  const template = file.filePath(at, 'template')
  const base = templates.get(template) ?? PLAIN
  const cell = tiles ? readGid(file, at, tiles) : 0
  const ownShape: ObjectShape | undefined = cell ? { shape: 'tile', cell } : readShape(file, at)
  const shape = ownShape ?? shapeOf(base)
  const { className, facts } = readClass(file, at)
  const size = { width: file.number(at, 'width', 0), height: file.number(at, 'height', 0) }
  const hasSize = template === '' || (size.width > 0 && size.height > 0)
  const { width, height } = hasSize ? size : base
  const natural = hasSize && width * height === 0 ? naturalSize(shape, tiles) : undefined
  const ownProperties = readProperties(file, at)
  const object: LevelObject = {
    id,
    name: file.text(at, 'name') || base.name,
    className: className ?? base.className,
    x: file.number(at, 'x', 0) - (shift?.x ?? 0),
    y: file.number(at, 'y', 0) - (shift?.y ?? 0),
    width: width || (natural?.width ?? 0),
    height: height || (natural?.height ?? 0),
    rotation: file.number(at, 'rotation', base.rotation),
    visible: file.flag(at, 'visible', base.visible),
    ...shape,
    properties: overridden(base.properties, ownProperties),
  }
  if (template === '') return file.claim(at, defined(Object.assign(object, { kept: keptWith(facts) })))

  const stated = [
    file.text(at, 'name') && 'name',
    className && 'class',
    hasSize && 'size',
    ownShape && 'shape',
    ...['rotation', 'visible'].filter((name) => at.attributes.has(name)),
    ...ownProperties.map(propertyField),
  ]
  const inherited = Object.fromEntries(
    [...markFields(object, template)].filter(([field]) => !stated.includes(field)),
  )
  return file.claim(
    at,
    defined({ ...object, kept: keptWith({ ...facts, template: { $path: template }, inherited }) }),
  )
}
