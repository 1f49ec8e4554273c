import { plainTile } from '../../shared/edit/cells/alikeCells'
import type { Mask } from '../../shared/edit/cells/mask'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { boxBetween } from '../../shared/edit/cells/shapes'
import { layersToRead, topmostLayerAt } from '../../shared/edit/paint/targetLayers'
import { takeClip } from '../../shared/edit/selection/clip'
import { terrainOfCell } from '../../shared/edit/terrain/terrainOfCell'
import { finishJob } from '../../shared/job'
import { materialOf } from '../../shared/level/builtInTiles'
import { getCell } from '../../shared/level/cellGrid'
import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { hideMarquee, NO_OFFSET, showMarquee } from '../editor/marquee'
import { underPointer } from '../editor/pointer'
import { attempt } from '../editor/reportRefusal'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { notify } from '../widgets/notify'
import { choosePaint, chooseTiles, useBrush } from './brush'

/** A stamp is painted between two frames, so it has to stay quick. */
const MAX_STAMP_CELLS = 256 * 256

function pickTile(clicked: Point): void {
  const level = underPointer(currentLevel())
  const place = cellInLevel(level, clicked)
  const layer = place && topmostLayerAt(level, activeDocument().target, place)
  if (!layer) return
  const cell = getCell(layer.cells, place.x, place.y)
  const terrain = useBrush.getState().uses === 'terrain' && terrainOfCell(level, cell)
  if (terrain) choosePaint(terrain)
  else chooseTiles([[materialOf(cell)?.kind === 'single' ? cell : plainTile(cell)]])
}

function pickStamp(mask: Mask): void {
  const level = underPointer(currentLevel())
  const stamp = finishJob(takeClip(level, layersToRead(level, activeDocument().target), mask))
  if (stamp?.planes.length) choosePaint(stamp)
}

/** A click takes the topmost tile, or its terrain while painting terrain, and a drag takes a block as the stamp. */
export function pickGesture(press: ToolPointer): Gesture {
  const level = underPointer(currentLevel())
  const maskTo = (cell: Point): Mask => finishJob(maskOfRects(level, [boxBetween(press.cell, cell)]))
  return {
    move: ({ cell }) => showMarquee({ mask: maskTo(cell), corner: NO_OFFSET }),
    cancel: hideMarquee,
    release({ cell }) {
      hideMarquee()
      const { width, height } = boxBetween(press.cell, cell)
      if (Math.min(width, level.width) * Math.min(height, level.height) > MAX_STAMP_CELLS) {
        notify('That is too large for a stamp. Select it, then copy and paste.')
      } else attempt(() => (width * height === 1 ? pickTile(cell) : pickStamp(maskTo(cell))))
    },
  }
}
