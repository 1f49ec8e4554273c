import type Konva from 'konva'
import { useMemo, type ReactNode } from 'react'
import { Shape } from 'react-konva'
import { boundsOfPoints, clamp } from '../../shared/level/geometry'
import { hasPlace } from '../../shared/play/check/problem'
import type { Pane } from '../editor/pane'
import { useEditorState } from '../editor/useEditor'
import { checkState } from './liveCheck'
import { marksInSight, thingElevation } from './marksInSight'

const STROKES = [
  { stroke: '#000000a0', strokeWidth: 4 },
  { stroke: '#ff6b5e', strokeWidth: 2 },
]
const MIN_RADIUS = 3
const MAX_RADIUS = 22
const rings = new Map<string, OffscreenCanvas>()

/** Copying a picture is many times quicker than stroking its arcs again. */
function crossedRing(radius: number, ratio: number): OffscreenCanvas {
  const key = `${radius}×${ratio}`
  const known = rings.get(key)
  if (known) return known
  const side = Math.ceil((2 * radius + 6) * ratio)
  const ring = new OffscreenCanvas(side, side)
  const context = ring.getContext('2d')!
  const slant = radius * Math.SQRT1_2
  context.setTransform(ratio, 0, 0, ratio, side / 2, side / 2)
  context.arc(0, 0, radius, 0, 2 * Math.PI)
  context.moveTo(-slant, -slant)
  context.lineTo(slant, slant)
  for (const { stroke, strokeWidth } of STROKES) {
    context.strokeStyle = stroke
    context.lineWidth = strokeWidth
    context.stroke()
  }
  rings.set(key, ring)
  return ring
}

/** A crossed ring on whatever can't be reached, and the outline of each trap. */
export function ProblemMarks(pane: Pane): ReactNode {
  const problems = useEditorState(checkState, ({ report }) => report?.problems)
  const levelId = useEditorState(checkState, (check) => check.levelId)
  const placed = useMemo(
    () => problems?.filter((each) => each.level === levelId && hasPlace(each)) ?? [],
    [problems, levelId],
  )
  const trapCells = useMemo(() => placed.flatMap(({ cells }) => cells ?? []), [placed])
  const { view, camera } = pane
  const [traps, marks] = useMemo(
    () => [marksInSight({ view, camera }, trapCells), marksInSight({ view, camera }, placed)] as const,
    [view, camera, trapCells, placed],
  )
  // An empty shape would still have the overlay blended over every frame.
  if (traps.length + marks.length === 0) return null
  const elevation = thingElevation(pane)
  const outlines = traps.map(({ cell }) => view.outline(cell, camera, elevation))

  function drawTraps(context: Konva.Context, shape: Konva.Shape): void {
    context.beginPath()
    for (const outline of outlines) {
      outline.forEach(({ x, y }, i) => (i ? context.lineTo(x, y) : context.moveTo(x, y)))
      context.closePath()
    }
    context.strokeShape(shape)
  }

  function drawRings(context: Konva.Context): void {
    const ratio = devicePixelRatio
    for (const { cell, middle } of marks) {
      const outline = view.outline(cell, camera, elevation)
      if (outline.length === 0) continue
      const { width, height } = boundsOfPoints(outline)
      const ring = crossedRing(
        clamp(Math.round(Math.min(width, height) * 0.45), MIN_RADIUS, MAX_RADIUS),
        ratio,
      )
      const side = ring.width / ratio
      context.drawImage(ring, middle.x - side / 2, middle.y - side / 2, side, side)
    }
  }

  return (
    <>
      {STROKES.map((line) => (
        <Shape key={line.stroke} sceneFunc={drawTraps} lineJoin="round" {...line} />
      ))}
      <Shape sceneFunc={drawRings} />
    </>
  )
}
