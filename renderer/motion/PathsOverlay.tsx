import type { ReactNode } from 'react'
import { Shape } from 'react-konva'
import { projectPath, type SeenPoint } from '../../shared/edit/objects/projectPixels'
import { cornersOf, modulo, type Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import type { Mover } from '../../shared/play/motion/movers'
import { CELL } from '../../shared/play/platform/tuning'
import type { GridPoint } from '../../shared/views/spaces'
import type { Pane } from '../editor/pane'
import { playEffectsState } from '../editor/playEffects'
import { useEditorState } from '../editor/useEditor'
import { strokeCased, trace, traceDot, type Context } from '../objects/overlay/pens'
import { useMotion } from './levelMotion'
import { pathsState } from './motionCommands'

const LIFT_COLOR = '#ffd08a'
const PATROL_COLOR = '#e2b6ff'
const MOST_PATHS = 300
/** In screen pixels. Among smaller cells the lines would hide the level. */
const SMALLEST_ROW = 6

/** On the tower a line may be in sight on more than one turn. */
function seenLines(level: Level, pane: Pane, points: readonly GridPoint[]): SeenPoint[][] {
  const { view, camera } = pane
  const turn = view.round ? Math.round((view.worldToGrid(camera).x - points[0]!.x) / level.width) : 0
  return (view.round ? [turn - 1, turn, turn + 1] : [0]).map((turns) =>
    projectPath(
      level,
      pane,
      points.map(({ x, y }) => view.worldToPixel(view.gridToWorld({ x: x + turns * level.width, y }))),
    ),
  )
}

function drawWay(
  context: Context,
  level: Level,
  pane: Pane,
  { role, home, thing, track, reach, height }: Mover,
): void {
  const [width, tall] = [(2 * reach) / CELL, height / CELL]
  const corners = track.waypoints.map(({ x, y }) => ({
    x: (x - reach) / CELL,
    y: level.height - (y + height) / CELL,
  }))
  const stops = [...new Map(corners.map((corner) => [`${corner.x} ${corner.y}`, corner])).values()]
  const isLift = role === 'lift'
  const middleOf = ({ x, y }: Point): Point =>
    isLift
      ? { x: x + Math.min(1, width) / 2, y: y + Math.min(1, tall) / 2 }
      : { x: x + width / 2, y: y + tall / 2 }
  const color = isLift ? LIFT_COLOR : PATROL_COLOR
  context.beginPath()
  // The way back would fill the gaps between the dashes.
  const way = thing?.motion?.route?.loops ? corners : stops
  for (const line of seenLines(level, pane, way.map(middleOf))) trace(context, line)
  const placed =
    thing?.motion?.box && isLift ? thing.motion.box : { x: home.x + (1 - width) / 2, y: home.y + 1 - tall }
  const isHome = ({ x, y }: Point): boolean => Math.hypot(x - placed.x, y - placed.y) < 0.01
  const ends = stops.filter(
    (stop) => !isHome({ ...stop, x: level.wrap ? modulo(stop.x, level.width) : stop.x }),
  )
  for (const stop of isLift ? ends : []) {
    const box = cornersOf({ ...stop, width, height: tall })
    for (const line of seenLines(level, pane, [...box, box[0]!])) trace(context, line)
  }
  context.setLineDash([4, 5])
  strokeCased(context, color, 1.25)
  context.setLineDash([])
  if (isLift) return
  context.beginPath()
  for (const stop of ends)
    for (const [point] of seenLines(level, pane, [middleOf(stop)]))
      if (!point!.far) traceDot(context, point!, 2)
  strokeCased(context, color, 2)
}

/** Where each monster patrols, and where each lift stops. */
export function PathsOverlay(pane: Pane): ReactNode {
  const moving = useMotion()
  const isShown = useEditorState(pathsState, ({ shown }) => shown)
  const playing = useEditorState(playEffectsState, (effects) => effects.playing)
  if (!moving || !isShown || playing) return null
  const { level, motion } = moving
  const { view, camera } = pane

  function draw(context: Context): void {
    const rowHeight = view.gridToWorld({ x: 0.5, y: 2.5 }).y - view.gridToWorld({ x: 0.5, y: 0.5 }).y
    if (Math.abs(rowHeight / 2) * camera.zoom < SMALLEST_ROW && !view.turn) return
    const seen = view.visibleCells(camera)
    const isSeen = ({ track: { bounds, moves }, height }: Mover): boolean =>
      moves &&
      level.height - bounds.bottom / CELL >= seen.y &&
      level.height - (bounds.top + height) / CELL <= seen.y + seen.height &&
      (level.wrap ||
        view.round ||
        (bounds.right / CELL >= seen.x - 1 && bounds.left / CELL <= seen.x + seen.width + 1))
    for (const mover of [...motion.lifts, ...motion.monsters].filter(isSeen).slice(0, MOST_PATHS))
      drawWay(context, level, pane, mover)
  }
  return <Shape sceneFunc={(context) => draw(context._context)} />
}
