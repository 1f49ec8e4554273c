import { plainTile } from '../../shared/edit/cells/alikeCells'
import type { Mask } from '../../shared/edit/cells/mask'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { boxBetween } from '../../shared/edit/cells/shapes'
import { layersToRead, topmostLayerAt } from '../../shared/edit/layers/targetLayers'
import { terrainOfCell } from '../../shared/edit/paint/paint'
import { takeClip } from '../../shared/edit/selection/clip'
import { finishJob } from '../../shared/job'
import { materialOf } from '../../shared/level/builtInTiles'
import { getCell } from '../../shared/level/cellGrid'
import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { isStack } from '../../shared/level/stacks'
import type { Editor } from '../editor/Editor'
import { toolLevel } from '../editor/gridInHand'
import { hideMarquee, NO_OFFSET, showMarquee } from '../editor/marquee'
import { underPointer } from '../editor/pointer'
import { attempt } from '../editor/reportRefusal'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { notify } from '../widgets/notify'
import { brushState, choosePaint, chooseTiles } from './brush'

/** A stamp is painted between two frames, so it has to stay quick. */
const MAX_STAMP_CELLS = 256 * 256

function pickTile(editor: Editor, clicked: Point): void {
  const level = underPointer(editor, toolLevel(editor))
  const place = cellInLevel(level, clicked)
  const layer = place && topmostLayerAt(level, editor.document.target, place)
  if (!layer) return
  const cell = getCell(layer.cells, place.x, place.y)
  if (isStack(cell)) {
    const mask = finishJob(maskOfRects(level, [boxBetween(place, place)]))
    const stamp = finishJob(takeClip(level, [layer], mask))!
    return choosePaint(editor, { ...stamp, planes: stamp.planes.map(({ cells }) => ({ cells })) })
  }
  const terrain = editor.get(brushState).uses === 'terrain' && terrainOfCell(level, cell)
  if (terrain) choosePaint(editor, terrain)
  else chooseTiles(editor, [[materialOf(cell)?.kind === 'single' ? cell : plainTile(cell)]])
}

function pickStamp(editor: Editor, mask: Mask): void {
  const level = underPointer(editor, toolLevel(editor))
  const stamp = finishJob(takeClip(level, layersToRead(level, editor.document.target), mask))
  if (stamp?.planes.length) choosePaint(editor, stamp)
}

/** A click takes the topmost tile or stack, or its terrain while painting terrain, and a drag takes a block as the stamp. */
export function pickGesture(editor: Editor, press: ToolPointer): Gesture {
  const level = underPointer(editor, toolLevel(editor))
  const maskTo = (cell: Point): Mask => finishJob(maskOfRects(level, [boxBetween(press.cell, cell)]))
  return {
    move: ({ cell }) => showMarquee(editor, { mask: maskTo(cell), corner: NO_OFFSET }),
    cancel: () => hideMarquee(editor),
    release({ cell }) {
      hideMarquee(editor)
      const { width, height } = boxBetween(press.cell, cell)
      if (Math.min(width, level.width) * Math.min(height, level.height) > MAX_STAMP_CELLS) {
        notify('That is too large for a stamp. Select it, then copy and paste.')
      } else
        attempt(editor, () =>
          width * height === 1 ? pickTile(editor, cell) : pickStamp(editor, maskTo(cell)),
        )
    },
  }
}
