import { useState, type ReactNode } from 'react'
import { withWangLayout, type TerrainPair } from '../../../shared/edit/tilesets/wangLayouts'
import { loneTilesOf, marksOf } from '../../../shared/edit/tilesets/wangMarks'
import { withWangPattern, withWangType } from '../../../shared/edit/tilesets/wangSets'
import { isForHexagons } from '../../../shared/edit/tilesets/wangTypes'
import type { Point, Rect } from '../../../shared/level/geometry'
import type { WangSet } from '../../../shared/level/tileset'
import { TileCanvas } from '../../tiles/TileCanvas'
import type { TileDrag, TileHit, TilePress } from '../../tiles/tilePress'
import { EDITOR_TILE_WIDTH, type TabProps } from '../editing/SelectableTiles'
import { drawHexMarker, drawWangMarks } from './drawWangMarks'
import { previewOfPen, withPlacePainted, type TerrainPen } from './terrainPen'
import { groundMatrix, placeAtPoint } from './wangShapes'

export type EditSet = (label: string, change: (set: WangSet) => WangSet) => void

interface TerrainCanvasProps extends TabProps {
  readonly set: WangSet
  readonly pair: TerrainPair
  readonly pen: TerrainPen
  readonly onPen: (pen: TerrainPen) => void
  readonly editSet: EditSet
}

const HINTS = {
  paint: 'Drag over the edges and corners that show this terrain. The right button erases.',
  erase: 'Drag over marks to erase them.',
  layout: 'Click the top left tile of the layout.',
  pattern: 'Click the tile that shows this pattern.',
}
const UNIT: Rect = { x: 0, y: 0, width: 1, height: 1 }
/** Finer than the smallest mark, so that a fast drag skips none. */
const SAMPLES_PER_TILE = 8

/** Counted in tiles from the sheet's corner. */
function pointOfHit({ place, within }: TileHit): Point {
  return { x: place.x + (within?.x ?? 0), y: place.y + (within?.y ?? 0) }
}

export function TerrainCanvas(props: TerrainCanvasProps): ReactNode {
  const { tileset, onSelect, tileWidth, onTileWidth, pair, pen, onPen, editSet } = props
  const [draft, setDraft] = useState<WangSet | null>(null)
  const [hovered, setHovered] = useState<Point | null>(null)
  const set = draft ?? props.set
  const loneTiles = loneTilesOf(set)

  function stroke(press: TilePress, color: number): TileDrag {
    const toGround = groundMatrix(tileset, UNIT).inverse()
    let painted = props.set
    let last = pointOfHit(press)
    function paintTo({ x: toX, y: toY }: Point): void {
      const steps = Math.max(1, Math.ceil(Math.hypot(toX - last.x, toY - last.y) * SAMPLES_PER_TILE))
      for (let i = 1; i <= steps; i++) {
        const [x, y] = [last.x + ((toX - last.x) * i) / steps, last.y + ((toY - last.y) * i) / steps]
        const tileId = press.grid.tileAt({ x: Math.floor(x), y: Math.floor(y) })
        const place = placeAtPoint(painted.type, toGround.transformPoint({ x: x % 1, y: y % 1 }))
        if (tileId !== null && place !== null) painted = withPlacePainted(painted, tileId, place, color)
      }
      last = { x: toX, y: toY }
      setDraft(painted)
    }
    paintTo(last)
    return {
      move: (hit) => hit.tileId !== null && paintTo(pointOfHit(hit)),
      release() {
        setDraft(null)
        editSet(color ? 'Mark terrain' : 'Erase terrain marks', () => painted)
      },
    }
  }

  function onPress(press: TilePress): TileDrag | void {
    onSelect([press.tileId!])
    if (pen.kind === 'layout' && tileset.sheet && !press.secondary) {
      const { sheet } = tileset
      editSet('Fill terrain from a layout', (before) =>
        withWangLayout(withWangType(before, pen.layout.type), sheet, pen.layout, press.place, pair),
      )
    } else if (pen.kind === 'pattern' && !press.secondary) {
      editSet('Mark terrain', (before) => withWangPattern(before, press.tileId!, pen.wangId, pair.inside))
    } else if (pen.kind === 'paint' || pen.kind === 'erase') {
      return press.within
        ? stroke(press, pen.kind === 'erase' || press.secondary ? 0 : pair.inside)
        : undefined
    }
    onPen({ kind: 'paint' })
  }

  function decorate(context: CanvasRenderingContext2D, tileId: number, box: Rect, place: Point): void {
    const preview = hovered && previewOfPen(pen, pair, hovered, place)
    const wangId = preview ?? marksOf(set).get(tileId)
    const type = preview && pen.kind === 'layout' ? pen.layout.type : set.type
    const loneColor = (!preview && loneTiles.get(tileId)) || pair.inside
    if (isForHexagons(set.type)) drawHexMarker(context, set, groundMatrix(tileset, box))
    if (wangId) drawWangMarks(context, { ...set, type }, wangId, groundMatrix(tileset, box), loneColor)
    if (!preview) return
    context.strokeStyle = '#ffffff'
    context.strokeRect(box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1)
  }

  return (
    <TileCanvas
      label="Tiles to mark"
      tileset={tileset}
      largestTile={EDITOR_TILE_WIDTH}
      tileWidth={tileWidth}
      onTileWidth={onTileWidth}
      selected={new Set(props.selected.slice(0, 1))}
      pressOnArrows={pen.kind === 'paint' || pen.kind === 'erase'}
      decorate={decorate}
      onPress={onPress}
      onHover={(hit) =>
        setHovered((was) => (was?.x === hit?.place.x && was?.y === hit?.place.y ? was : (hit?.place ?? null)))
      }
      hint={HINTS[pen.kind]}
    />
  )
}
