import { InputError } from '../../InputError'
import { builtInCell, MATERIALS, type MaterialName } from '../../level/builtInTiles'
import {
  CHUNK_AREA,
  CHUNK_SIZE,
  chunksAcross,
  emptyGrid,
  type Band,
  type CellGrid,
  type Chunk,
} from '../../level/cellGrid'
import { createLevel, DEFAULT_TOWER_COLORS, SIDE_VIEW_LIGHT } from '../../level/createLevel'
import { dressCells, dressedCell } from '../../level/dressCells'
import type { Point, Size } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import { AUTO_SLOTS, type AutoSlot } from '../../level/layer'
import type { Layout, Level } from '../../level/level'
import { sizeProblem } from '../../level/limits'
import { usualNeighbours } from '../../level/neighbours'
import { isStaggered } from '../../level/stagger'
import { NEW_TOWER_LOOK } from '../../level/towerLook'
import { boardOfKind, type Board } from './boards'
import { asPlatformer } from './platformPhysics'

const SIDE_VIEW = { mode: 'platform', light: SIDE_VIEW_LIGHT } as const

export type LevelKind = 'room' | 'board' | 'tower' | 'platformer' | 'empty'

/** Beyond this many cells a floor stays plain: its chunks are then shared, and its rows save as single runs. */
const MOST_VARIED_CELLS = 256 * 256

function groundOf({ width, height }: Size, material: MaterialName): CellGrid {
  const chunkOf = (columns: number, rows: number): Chunk => {
    const chunk = new Uint32Array(CHUNK_AREA)
    for (let y = 0; y < rows; y++) chunk.fill(builtInCell(material), y * CHUNK_SIZE, y * CHUNK_SIZE + columns)
    return chunk
  }
  /** Whole pieces, which are all one, and then what is left of `cells`. */
  const piecesOf = <Piece>(cells: number, make: (length: number) => Piece): Piece[] => {
    const count = chunksAcross(cells) - 1
    const whole = make(CHUNK_SIZE)
    return [...Array.from({ length: count }, () => whole), make(cells - count * CHUNK_SIZE)]
  }
  const bands = piecesOf(height, (rows): Band => piecesOf(width, (columns) => chunkOf(columns, rows)))
  const grid = Object.freeze({ width, height, bands })
  return width * height <= MOST_VARIED_CELLS ? dressCells(grid, false) : grid
}

/** How many columns and rows a wall around a level takes. Staggered diamonds meet only across two lines. */
function borderOf(layout: Layout): Point {
  return { x: 1, y: 1, ...(layout.kind === 'staggered' && { [layout.staggerAxis]: 2 }) }
}

function wallsAround(size: Size, border: Point): CellGrid {
  const writer = new GridWriter(emptyGrid(size))
  const outerLines = (lines: number, depth: number): number[] =>
    [0, depth - 1, lines - depth, lines - 1].filter((line) => line >= 0 && line < lines)
  const forEachEdgeCell = (visit: (x: number, y: number) => void): void => {
    const { width, height } = size
    for (let x = 0; x < width; x++) for (const y of outerLines(height, border.y)) visit(x, y)
    for (let y = 0; y < height; y++) for (const x of outerLines(width, border.x)) visit(x, y)
  }
  forEachEdgeCell((x, y) => writer.set(x, y, builtInCell('wall')))
  forEachEdgeCell((x, y) => writer.set(x, y, dressedCell(MATERIALS.wall, writer, x, y, false)))
  return writer.finish()
}

function bottomRow(size: Size): CellGrid {
  const writer = new GridWriter(emptyGrid(size))
  for (let x = 0; x < size.width; x++) writer.set(x, size.height - 1, builtInCell('wall'))
  return dressCells(writer.finish(), false)
}

/** A start near the bottom left corner, out of the way. `border` is how many cells of wall lie around the floor. */
function startInside(size: Size, border: Point): CellGrid {
  const writer = new GridWriter(emptyGrid(size))
  if (size.width > 2 * border.x && size.height > 2 * border.y)
    writer.set(border.x, size.height - 1 - border.y, builtInCell('start'))
  return writer.finish()
}

function withAutoCells(level: Level, grids: Partial<Record<AutoSlot, CellGrid>>): Level {
  const layers = level.layers.map((layer) =>
    layer.type === 'tiles' && layer.auto ? { ...layer, cells: grids[layer.auto] ?? layer.cells } : layer,
  )
  return { ...level, layers }
}

export function startingSizeProblem(size: Size): string | null {
  return sizeProblem(size, AUTO_SLOTS.length)
}

export function usualBoard(kind: LevelKind): Board {
  return boardOfKind(kind === 'board' ? 'pointy' : 'square')
}

/** What New level makes: walls around a floor, a hex board of grass, a bare tower, a strip of ground, or empty layers. */
export function startingLevel(
  kind: LevelKind,
  given: Size & Pick<Level, 'name'>,
  board = usualBoard(kind),
): Level {
  const neighbours = kind === 'board' && !isStaggered(board.layout) ? 6 : usualNeighbours(board.layout)
  const settings = { ...given, ...board, neighbours }
  const problem = startingSizeProblem(settings)
  if (problem) throw new InputError(`The level can't be made: ${problem}.`)
  const border = borderOf(board.layout)
  switch (kind) {
    case 'room':
      return withAutoCells(createLevel(settings), {
        floor: groundOf(settings, 'floor'),
        walls: wallsAround(settings, border),
        things: startInside(settings, border),
      })
    case 'board':
      return withAutoCells(createLevel(settings), {
        floor: groundOf(settings, 'grass'),
        things: startInside(settings, { x: 0, y: 0 }),
      })
    case 'tower':
      return withAutoCells(
        createLevel({
          ...settings,
          wrap: true,
          ...SIDE_VIEW,
          towerColors: DEFAULT_TOWER_COLORS,
          towerLook: NEW_TOWER_LOOK,
        }),
        { things: startInside(settings, { x: 0, y: 0 }) },
      )
    case 'platformer':
      return withAutoCells(asPlatformer(createLevel(settings)), {
        walls: bottomRow(settings),
        things: startInside(settings, border),
      })
    case 'empty':
      return createLevel(settings)
  }
}
