import { tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import type { Point, Size } from '../../level/geometry'
import type { LevelObject, ObjectShape } from '../../level/levelObject'
import { tileSource } from '../../level/sheetIds'
import { tilesetOf } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'
import { readClass } from './className'
import type { Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { keptWith, type Facts } from './facts'
import { markTemplate, overridden, propertyField } from './inheritance'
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
  /** Each template that is used, by path. One that is missing gives nothing. */
  readonly templates: ReadonlyMap<string, Template>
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

/** A template's object, and what its instances share. */
export interface Template {
  readonly object: LevelObject
  readonly kept: { readonly tiled: Facts }
}

export function templateOf(path: string, object = PLAIN): Template {
  return { object, kept: { tiled: { template: { $path: path }, inherited: markTemplate(object, path) } } }
}

export function readObject(
  at: Element,
  id: number,
  { file, templates, tiles, shift }: ObjectSource,
): LevelObject {
  const path = file.filePath(at, 'template')
  const template = templates.get(path)
  const base = template?.object ?? PLAIN
  const cell = tiles && at.attributes.has('gid') ? readGid(file, at, tiles) : 0
  const ownShape: ObjectShape | undefined = cell ? { shape: 'tile', cell } : readShape(file, at)
  const shape = ownShape ?? shapeOf(base)
  const { className, facts } = readClass(file, at)
  const size = { width: file.number(at, 'width', 0), height: file.number(at, 'height', 0) }
  const hasSize = !template || (size.width > 0 && size.height > 0)
  const { width, height } = hasSize ? size : base
  const natural = hasSize && width * height === 0 ? naturalSize(shape, tiles) : undefined
  const ownProperties = readProperties(file, at)
  const name = file.text(at, 'name')
  // Field by field, since copying each of a crowded map's objects to drop what is undefined is slow.
  const object: Record<string, unknown> = { id, name: name || base.name }
  if (className ?? base.className) object.className = className ?? base.className
  object.x = file.number(at, 'x', 0) - (shift?.x ?? 0)
  object.y = file.number(at, 'y', 0) - (shift?.y ?? 0)
  object.width = width || (natural?.width ?? 0)
  object.height = height || (natural?.height ?? 0)
  object.rotation = file.number(at, 'rotation', base.rotation)
  object.visible = file.flag(at, 'visible', base.visible)
  Object.assign(object, shape)
  object.properties = overridden(base.properties, ownProperties)
  let kept = keptWith(facts)
  if (template) {
    const overrides = [
      name && 'name',
      className && 'class',
      hasSize && 'size',
      ownShape && 'shape',
      at.attributes.has('rotation') && 'rotation',
      at.attributes.has('visible') && 'visible',
      ...ownProperties.map(propertyField),
    ].filter((field): field is string => !!field)
    if (overrides.length > 0) kept = keptWith({ ...facts, ...template.kept.tiled, overrides })
    else kept = kept ? keptWith({ ...facts, ...template.kept.tiled }) : template.kept
  }
  if (kept) object.kept = kept
  return file.claim(at, object as unknown as LevelObject)
}
