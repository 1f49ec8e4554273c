import { cellLine } from '../../shared/edit/cells/cellLine'
import { finishJob, type Job } from '../../shared/job'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { activeDocument, commitLevel, currentLevel } from '../editor/documents/documents'
import { showDraft } from '../editor/gesture'
import { underPointer } from '../editor/pointer'
import { attempt } from '../editor/reportRefusal'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { explainIdleStroke } from './explainIdleStroke'

let lastEnd: { readonly documentId: string; readonly cell: Point } | null = null

/** The cells that a press here would cover: with Shift, a line from the last stroke's end, the short way round. */
export function pressPath({ cell, shift }: ToolPointer): Point[] {
  if (!shift || lastEnd?.documentId !== activeDocument().id) return [cell]
  const level = underPointer(currentLevel())
  const laps = level.wrap ? Math.round((cell.x - lastEnd.cell.x) / level.width) : 0
  return cellLine(level, { x: lastEnd.cell.x + laps * level.width, y: lastEnd.cell.y }, cell)
}

/** A stroke that follows the pointer without gaps. `dab` adds each new stretch to the draft so far. */
export function freehand(
  label: string,
  press: ToolPointer,
  dab: (draft: Level, path: readonly Point[]) => Job<Level>,
): Gesture | null {
  const original = currentLevel()
  let draft = original
  let last = press.cell
  let refused = false

  function extend(path: readonly Point[]): void {
    const next = attempt(() => finishJob(dab(draft, path)))
    refused = next === null
    if (next && next !== draft) showDraft((draft = next))
  }

  function move({ cell }: ToolPointer): void {
    if (refused || (cell.x === last.x && cell.y === last.y)) return
    extend(cellLine(original, last, cell).slice(1))
    last = cell
  }

  extend(pressPath(press))
  if (refused) return null
  return {
    move,
    release(pointer) {
      move(pointer)
      lastEnd = { documentId: activeDocument().id, cell: last }
      if (draft === original) explainIdleStroke(press.cell)
      commitLevel(label, draft)
    },
  }
}
