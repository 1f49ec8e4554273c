import { wrapText } from '../../../shared/edit/objects/wrapText'
import { growRect, intersectRects, type Rect } from '../../../shared/level/geometry'
import { hasPlace } from '../../../shared/play/check/problem'
import type { Camera } from '../../../shared/views/spaces'
import type { Editor } from '../../editor/Editor'
import { strokeCased, traceDot } from '../../objects/overlay/pens'
import { outlinesState } from '../../objects/projectOutlines'
import { faultOf, problemsByLevel } from '../levelProblems'
import type { LevelPictures } from '../pictures/LevelPictures'
import { cameraOf, planOf, selectedIds, worldSettingsState, worldWorkState } from '../worldState'
import { drawArrows } from './drawArrows'
import { BUTTON_RADIUS, handlesOf, type LevelHandles } from './levelHandles'
import { dashedOutline, drawPill, outline, PILL_HEIGHT, setSmallText, type Context, type Inks } from './pens'
import { middleOf, rectOnScreen, toScreen } from './worldCamera'
import type { Arrow } from './worldLinks'
import { floorName, type Box, type WorldPlan } from './worldPlan'

/** On screen, the least room in which a level shows its name, and each of its problems in place. */
const NAMED = { width: 52, height: 26 }
const DETAILED_WIDTH = 150
const MOST_MARKS = 40
const FINEST_GRID = 10
/** It lies over the levels' art, so it is the same in both themes. */
const BORDER = '#00000066'
const INSET = 4
const LINE_HEIGHT = 16
const STOREY_MARGIN = 12

export interface WorldFrame {
  readonly context: Context
  readonly inks: Inks
  readonly pictures: LevelPictures
  readonly arrows: readonly Arrow[]
  readonly isZooming: boolean
}

interface Seen {
  readonly box: Box
  readonly shown: Rect
}

const viewportOf = ({ width, height }: Camera): Rect => ({ x: 0, y: 0, width, height })

function seenOf(boxes: readonly Box[], camera: Camera): Seen[] {
  const viewport = viewportOf(camera)
  return boxes.flatMap((box) => {
    const shown = rectOnScreen(box, camera)
    return intersectRects(shown, viewport) ? [{ box, shown }] : []
  })
}

function drawGrid(
  { context, inks }: WorldFrame,
  { world }: WorldPlan,
  camera: Camera,
  area: Rect,
  shift: number,
): void {
  const step = { x: world.grid.width * camera.zoom, y: world.grid.height * camera.zoom }
  if (world.layout !== 'grid' || Math.min(step.x, step.y) < FINEST_GRID) return
  const origin = toScreen({ x: 0, y: shift }, camera)
  const first = (axis: 'x' | 'y'): number =>
    origin[axis] + Math.ceil((area[axis] - origin[axis]) / step[axis]) * step[axis]
  context.fillStyle = inks.border
  for (let x = first('x'); x < area.x + area.width; x += step.x)
    context.fillRect(Math.round(x), area.y, 1, area.height)
  for (let y = first('y'); y < area.y + area.height; y += step.y)
    context.fillRect(area.x, Math.round(y), area.width, 1)
}

function drawStoreys(frame: WorldFrame, plan: WorldPlan, camera: Camera): void {
  const { context, inks } = frame
  if (plan.storeys.length === 1) return drawGrid(frame, plan, camera, viewportOf(camera), 0)
  for (const { area, depth, shift } of plan.storeys) {
    const room = rectOnScreen(area, camera)
    const plate = growRect(room, Math.min(STOREY_MARGIN, room.height / 16))
    const seen = intersectRects(plate, growRect(viewportOf(camera), STOREY_MARGIN))
    if (!seen) continue
    Object.assign(context, { fillStyle: inks.panel, strokeStyle: inks.border, lineWidth: 1 })
    context.beginPath()
    context.roundRect(seen.x, seen.y, seen.width, seen.height, 6)
    context.fill()
    context.stroke()
    drawGrid(frame, plan, camera, seen, shift)
    const name = floorName(depth)
    const beside = plate.x - context.measureText(name).width - 10
    context.fillStyle = inks.muted
    if (beside >= INSET) context.fillText(name, beside, middleOf(seen).y)
    else context.fillText(name, Math.max(seen.x, 2 * INSET), plate.y - 9)
  }
}

/** In device pixels. Each level's corner is rounded alike, so that a pan moves them all as one. */
function drawPictures(
  { context, inks, pictures, isZooming }: WorldFrame,
  seen: readonly Seen[],
  camera: Camera,
  isBroken: (id: string) => boolean,
): void {
  const scale = camera.zoom * devicePixelRatio
  const zero = toScreen({ x: 0, y: 0 }, camera)
  const [left, top] = [Math.round(zero.x * devicePixelRatio), Math.round(zero.y * devicePixelRatio)]
  context.save()
  context.resetTransform()
  for (const { box } of seen) {
    const origin = { x: left + Math.round(box.x * scale), y: top + Math.round(box.y * scale) }
    const { id } = box.entry
    if (pictures.show(context, { id, size: box, origin, scale }, isZooming) && !isBroken(id)) continue
    context.fillStyle = isBroken(id) ? inks.dangerSoft : inks.board
    context.fillRect(origin.x, origin.y, Math.round(box.width * scale), Math.round(box.height * scale))
  }
  context.restore()
}

/** Of hundreds of small levels, two sides each are enough to part them. */
function drawBorders(context: Context, seen: readonly Seen[]): void {
  context.fillStyle = BORDER
  for (const { shown } of seen) {
    if (shown.width >= NAMED.width) {
      outline(context, shown, BORDER)
      continue
    }
    const [x, y] = [Math.round(shown.x), Math.round(shown.y)]
    context.fillRect(x, y, Math.round(shown.width), 1)
    context.fillRect(x, y, 1, Math.round(shown.height))
  }
}

function drawFault({ context, inks }: WorldFrame, shown: Rect, message: string): void {
  outline(context, shown, inks.danger)
  const room = Math.min(320, shown.width - 4 * INSET)
  const measure = (text: string): number => context.measureText(text).width
  const fits = (lines: readonly string[]): boolean =>
    lines.every((line) => measure(line) <= room) &&
    LINE_HEIGHT * lines.length + 2 * NAMED.height < shown.height
  const whole = wrapText(message, room, measure).map(({ text }) => text)
  const lines = [whole, ['Can’t be read']].find(fits) ?? ['!']
  const middle = middleOf(shown)
  Object.assign(context, { fillStyle: inks.danger, textAlign: 'center' })
  for (const [i, line] of lines.entries())
    context.fillText(line, middle.x, middle.y + LINE_HEIGHT * (i - (lines.length - 1) / 2))
  context.textAlign = 'left'
}

function drawProblemMarks(
  editor: Editor,
  { context, inks }: WorldFrame,
  { box, shown }: Seen,
  camera: Camera,
): void {
  const view = editor.get(outlinesState).outlines.get(box.entry.id)?.view
  if (!view || shown.width < DETAILED_WIDTH) return
  context.beginPath()
  for (const { x, y } of problemsByLevel(editor)
    .get(box.entry.id)!
    .listed.filter(hasPlace)
    .slice(0, MOST_MARKS)) {
    const at = view.gridToWorld({ x: x + 0.5, y: y + 0.5 })
    const radius = Math.max(5, 0.7 * camera.zoom * (view.gridToWorld({ x: x + 1.5, y: y + 0.5 }).x - at.x))
    traceDot(context, toScreen({ x: box.x + at.x, y: box.y + at.y }, camera), radius)
  }
  strokeCased(context, inks.danger, 2)
}

/** A level's name and its count of problems stay in sight while any of it is. */
function drawLabels(
  { context, inks }: WorldFrame,
  { box, shown }: Seen,
  camera: Camera,
  problems: number,
  isSelected: boolean,
): void {
  const { x, y, width, height } = intersectRects(shown, viewportOf(camera))!
  if (width < NAMED.width || height < NAMED.height) {
    if (problems === 0) return
    context.beginPath()
    traceDot(context, { x: x + width - Math.min(6, width / 2), y: y + Math.min(6, height / 2) }, 3)
    strokeCased(context, inks.danger)
    context.fillStyle = inks.danger
    return context.fill()
  }
  const badge = { fill: inks.danger, ink: inks.panel, anchor: 1 }
  const taken =
    problems > 0
      ? drawPill(context, String(problems), { x: x + width - INSET, y: y + INSET }, badge) + INSET
      : 0
  const style = isSelected ? { fill: inks.accent, ink: inks.onAccent } : { fill: inks.panel, ink: inks.text }
  drawPill(
    context,
    box.entry.name,
    { x: x + INSET, y: y + INSET },
    { ...style, room: width - 2 * INSET - taken },
  )
}

function drawHandles({ context, inks }: WorldFrame, { shown, isResizable, buttons }: LevelHandles): void {
  const middle = middleOf(shown)
  for (const across of isResizable ? [-1, 0, 1] : []) {
    for (const down of across === 0 ? [-1, 1] : [-1, 0, 1]) {
      const at = { x: middle.x + (across * shown.width) / 2, y: middle.y + (down * shown.height) / 2 }
      const grip = growRect({ ...at, width: 0, height: 0 }, 3)
      context.fillStyle = inks.panel
      context.fillRect(grip.x, grip.y, grip.width, grip.height)
      outline(context, grip, inks.focus)
    }
  }
  for (const button of buttons) {
    const [x, y] = [Math.round(button.x), Math.round(button.y)]
    Object.assign(context, { fillStyle: inks.panel, strokeStyle: inks.strongEdge, lineWidth: 1 })
    context.beginPath()
    traceDot(context, { x, y }, BUTTON_RADIUS)
    context.fill()
    context.stroke()
    context.fillStyle = inks.text
    context.fillRect(x - 5, y - 1, 10, 2)
    context.fillRect(x - 1, y - 5, 2, 10)
  }
}

/** Levels that overlap aren't joined, which is easy to miss. */
function drawOverlaps(
  { context, inks }: WorldFrame,
  chosen: readonly Seen[],
  seen: readonly Seen[],
  camera: Camera,
): void {
  Object.assign(context, { fillStyle: inks.danger, globalAlpha: 0.35 })
  for (const { box } of chosen.slice(0, MOST_MARKS)) {
    for (const other of seen) {
      const shared =
        other.box !== box && other.box.entry.depth === box.entry.depth && intersectRects(box, other.box)
      if (!shared) continue
      const { x, y, width, height } = rectOnScreen(shared, camera)
      context.fillRect(x, y, width, height)
    }
  }
  context.globalAlpha = 1
}

/** One frame of the world view, in CSS pixels. */
export function drawWorld(editor: Editor, frame: WorldFrame): void {
  const { context, inks, pictures } = frame
  const [plan, camera] = [planOf(editor), cameraOf(editor)]
  const { hovered, draft, band } = editor.get(worldWorkState)
  const { faults } = editor.project.document!
  const selected = new Set(selectedIds(editor))
  const isBroken = (id: string): boolean => faults.has(id)
  const all = seenOf(plan.boxes, camera)
  const chosen = all.filter(({ box }) => selected.has(box.entry.id))
  const seen = [...all.filter(({ box }) => !selected.has(box.entry.id)), ...chosen]
  const ghosts = seenOf(plan.ghosts, camera)
  const { depth } = plan.storeys[0]!

  context.fillStyle = inks.canvas
  context.fillRect(0, 0, camera.width + 1, camera.height + 1)
  setSmallText(context, inks)
  drawStoreys(frame, plan, camera)
  pictures.startFrame()
  const below = plan.depths.find((other) => other < depth)
  context.globalAlpha = 0.25
  drawPictures(
    frame,
    ghosts.filter(({ box }) => box.entry.depth === below),
    camera,
    isBroken,
  )
  context.globalAlpha = 1
  drawPictures(frame, seen, camera, isBroken)
  drawBorders(context, seen)
  const above = plan.depths.findLast((other) => other > depth)
  for (const { box, shown } of ghosts)
    if (box.entry.depth === above) dashedOutline(context, shown, inks.strongEdge)
  drawOverlaps(frame, chosen, seen, camera)
  for (const each of seen) {
    const { id } = each.box.entry
    if (isBroken(id)) drawFault(frame, each.shown, faultOf(editor.project.document!, each.box.entry)!)
    else if (problemsByLevel(editor).has(id)) drawProblemMarks(editor, frame, each, camera)
    if (selected.has(id)) outline(context, each.shown, inks.focus, 2)
    else if (id === hovered) outline(context, each.shown, inks.text)
  }
  if (editor.get(worldSettingsState).links) {
    const detailed = new Set(
      seen.filter(({ shown }) => shown.width >= DETAILED_WIDTH).map(({ box }) => box.entry.id),
    )
    const lit = new Set([...selected, ...(hovered === null ? [] : [hovered])])
    drawArrows(context, frame.arrows, camera, { inks, lit, hasCaptions: (id) => detailed.has(id) })
  }
  for (const each of seen) {
    const { id } = each.box.entry
    drawLabels(frame, each, camera, problemsByLevel(editor).get(id)?.count ?? 0, selected.has(id))
  }
  const handles = !draft && !band && handlesOf(editor)
  if (handles) drawHandles(frame, handles)
  const pointed = seen.find(({ box }) => box.entry.id === hovered)
  if (pointed && (pointed.shown.width < DETAILED_WIDTH || pointed.shown.height < NAMED.height)) {
    const at = { x: middleOf(pointed.shown).x, y: pointed.shown.y - PILL_HEIGHT - INSET }
    drawPill(context, pointed.box.entry.name, at, { fill: inks.text, ink: inks.panel, anchor: 0.5 })
  }
  if (!band) return
  const shown = rectOnScreen(band, camera)
  dashedOutline(context, shown, inks.focus)
  if (band.caption)
    drawPill(context, band.caption, middleOf(shown), { fill: inks.accent, ink: inks.onAccent, anchor: 0.5 })
}
