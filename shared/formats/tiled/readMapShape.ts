import { cellsStoredFor } from '../../level/cellLimit'
import type { Rect } from '../../level/geometry'
import type { Layout, Level } from '../../level/level'
import { LIMITS } from '../../level/limits'
import { restagger } from '../../level/stagger'
import { layersProblem, type LayerOutline } from '../levelProblem'
import { blocksOf, SIDES } from './cells/readCells'
import { childOf, descendantsOf, layerElementsOf, type Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import type { Facts } from './facts'
import { holdsHeights } from './heightsLayer'
import { areaAround, TILED_CHUNK, unionOf } from './infinite'
import { PIXELS } from './readTileset'

type Shape = Pick<Level, 'width' | 'height' | 'tileWidth' | 'tileHeight' | 'origin' | 'layout'>

/** Chunks that overlap could otherwise make a small file take very long to read. */
const MOST_STORED_CELLS = LIMITS.cells * 2

function outlinesOf(parent: Element, skipped?: Element): LayerOutline[] {
  return layerElementsOf(parent)
    .filter((at) => at !== skipped)
    .map((at) => ({
      type: at.tag === 'layer' ? 'tiles' : at.tag,
      layers: outlinesOf(at, skipped),
    }))
}

function readLayout(file: TiledFile): { layout: Layout; orientation?: string } {
  const { root } = file
  const kind = file.text(root, 'orientation') || 'orthogonal'
  if (kind === 'orthogonal' || kind === 'isometric') return { layout: { kind } }
  const stagger = {
    staggerAxis: file.choice(root, 'staggeraxis', ['x']) ?? 'y',
    staggerIndex: file.choice(root, 'staggerindex', ['even']) ?? 'odd',
  } as const
  if (kind === 'staggered') return { layout: { kind, ...stagger } }
  if (kind === 'hexagonal') {
    return {
      layout: { kind, sideLength: file.whole(root, 'hexsidelength', [0, LIMITS.imageSide], 0), ...stagger },
    }
  }
  file.warn(`Belfry shows the orientation "${kind.slice(0, 40)}" as orthogonal, and saves it as it is`)
  return { layout: { kind: 'orthogonal' }, orientation: kind }
}

function refuseOverlaps(file: TiledFile, blocks: readonly Rect[]): void {
  if (blocks.reduce((cells, { width, height }) => cells + width * height, 0) > MOST_STORED_CELLS)
    file.fail(file.root, 'the layers hold far more cells than the map has room for')
}

function* storedCells(file: TiledFile, tileLayers: readonly Element[], area: Rect): Generator<number> {
  for (const layer of tileLayers) {
    const blocks = blocksOf(file, layer).map((block) => ({
      ...block,
      x: block.x - area.x,
      y: block.y - area.y,
    }))
    refuseOverlaps(file, blocks)
    yield cellsStoredFor(area, blocks)
  }
}

/** The map's grid, checked against the limits before any cell is read. */
export function readMapShape(file: TiledFile): { shape: Shape; facts: Facts } {
  const { root } = file
  const stated = { width: file.number(root, 'width'), height: file.number(root, 'height') }
  const tileLayers = descendantsOf(root, 'layer')
  const blocks = (): Rect[] => tileLayers.flatMap((layer) => blocksOf(file, layer))
  let area: Rect = { x: 0, y: 0, ...stated }
  let infinite: Facts['infinite']
  if (file.flag(root, 'infinite')) {
    const some = (side: number): number => Math.min(Math.max(1, Math.round(side)), 256)
    const content = unionOf(blocks()) ?? { ...area, width: some(stated.width), height: some(stated.height) }
    area = areaAround(content)
    const sample = childOf(childOf(root, 'editorsettings'), 'chunksize') ?? descendantsOf(root, 'chunk')[0]
    const chunkWidth = file.whole(sample, 'width', SIDES, TILED_CHUNK.width)
    infinite = { ...stated, chunkWidth, chunkHeight: file.whole(sample, 'height', SIDES, TILED_CHUNK.height) }
  }
  // The heights are no layer of the level, and don't count towards its limits.
  const heights = tileLayers.findLast(holdsHeights)
  const counted = tileLayers.filter((layer) => layer !== heights)
  const problem = layersProblem(area, outlinesOf(root, heights), infinite && storedCells(file, counted, area))
  if (problem) file.fail(root, problem)
  refuseOverlaps(file, blocks())
  const { layout, orientation } = readLayout(file)
  const origin = { x: area.x, y: area.y }
  const shape = {
    width: area.width,
    height: area.height,
    tileWidth: file.whole(root, 'tilewidth', PIXELS),
    tileHeight: file.whole(root, 'tileheight', PIXELS),
    origin,
    layout: restagger(layout, origin),
  }
  return { shape, facts: { infinite, orientation } }
}
