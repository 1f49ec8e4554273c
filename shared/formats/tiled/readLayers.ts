import { clamp, type Point } from '../../level/geometry'
import { AUTO_SLOTS, type Layer } from '../../level/layer'
import type { LevelObject } from '../../level/levelObject'
import { ROLES } from '../../level/role'
import { defined } from '../../plainValues'
import { readCells, type CellSource } from './cells/readCells'
import { describeObject } from './describeObject'
import { childrenOf, inFull, layerElementsOf, type Element } from './document/element'
import { keptWith, rememberSpellings } from './facts'
import type { IdPool } from './IdPool'
import { readImage, type ImageSizes } from './images'
import { Notes, oneOf } from './properties'
import { readObject, type ObjectSource } from './readObject'
import { aWallHeight } from './standingTiles'
import { statedId } from './statedIds'

export interface LayerSource extends CellSource, ObjectSource {
  readonly sizes: ImageSizes
  readonly imageShift: Point
  readonly layerIds: IdPool
  readonly objectIds: IdPool
  tileLayerRead(this: void): void
}

/** Before Tiled 0.15, an image layer's x and y were its offset. */
function upgradeImagePosition({ tag, attributes }: Element): void {
  if (tag !== 'imagelayer' || attributes.has('offsetx') || attributes.has('offsety')) return
  for (const axis of ['x', 'y']) {
    if (!Number(attributes.get(axis))) continue
    attributes.set(`offset${axis}`, attributes.get(axis)!)
    attributes.delete(axis)
  }
}

/** Its spelling is noted at once, so that neither its element nor its description need be held. */
function readLayerObject(listed: Element, source: LayerSource): LevelObject {
  const { file, shift } = source
  const at = inFull(listed)
  const object = readObject(at, source.objectIds.take(statedId(file, at)), source)
  const ours = describeObject(object, { path: file.path, shift, gidOf: () => file.number(at, 'gid') })
  rememberSpellings(at, ours, file.syntax)
  return file.claim(listed, object)
}

async function readLayer(at: Element, source: LayerSource): Promise<Layer> {
  const { file } = source
  upgradeImagePosition(at)
  const notes = new Notes(file, at)
  const parallax = { x: file.number(at, 'parallaxx', 1), y: file.number(at, 'parallaxy', 1) }
  const base = {
    id: source.layerIds.take(statedId(file, at)),
    name: file.text(at, 'name'),
    className: file.text(at, 'class') || undefined,
    visible: file.flag(at, 'visible', true),
    locked: file.flag(at, 'locked'),
    opacity: clamp(file.number(at, 'opacity', 1), 0, 1),
    offset: { x: file.number(at, 'offsetx', 0), y: file.number(at, 'offsety', 0) },
    tint: file.color(at, 'tintcolor'),
    parallax: parallax.x === 1 && parallax.y === 1 ? undefined : parallax,
    role: notes.own('role', oneOf(ROLES)),
    properties: notes.properties,
  }
  if (at.tag === 'group') return { ...base, type: 'group', layers: await readLayers(at, source) }
  if (at.tag === 'imagelayer') {
    const image = readImage(file, at, source.sizes) ?? null
    const offset = { x: base.offset.x - source.imageShift.x, y: base.offset.y - source.imageShift.y }
    return {
      ...base,
      type: 'image',
      offset,
      image,
      repeatX: file.flag(at, 'repeatx'),
      repeatY: file.flag(at, 'repeaty'),
    }
  }
  if (at.tag === 'objectgroup') {
    const objects = childrenOf(at, 'object').map((object) => readLayerObject(object, source))
    const drawOrder = file.choice(at, 'draworder', ['index']) ?? 'topdown'
    return { ...base, type: 'objects', objects, color: file.color(at, 'color'), drawOrder }
  }
  const { cells, facts } = await readCells(at, source)
  source.tileLayerRead()
  return {
    ...base,
    type: 'tiles',
    cells,
    auto: notes.own('auto', oneOf(AUTO_SLOTS)),
    wallHeight: notes.own('wallHeight', aWallHeight),
    kept: keptWith(facts),
  }
}

export async function readLayers(parent: Element, source: LayerSource): Promise<Layer[]> {
  const layers = []
  for (const at of layerElementsOf(parent))
    layers.push(source.file.claim(at, defined(await readLayer(at, source))))
  return layers
}
