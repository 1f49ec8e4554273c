import { z } from 'zod'
import { create } from 'zustand'
import type { Wash } from '../../shared/draw/look'
import { CLEAR, rgba } from '../../shared/draw/pixel'
import { roleReader } from '../../shared/level/cellRoles'
import { isWalkable } from '../../shared/level/role'
import { hasFlag } from '../../shared/play/check/packFlags'
import { remember } from '../bridge/remember'
import { shownLevel } from '../editor/documents/documents'
import { useStage } from '../editor/stage'
import { useCheck } from './liveCheck'

interface Overlays {
  readonly reachable: boolean
  readonly walkable: boolean
  readonly jumpArc: boolean
  readonly problems: boolean
}

export const useOverlays = create<Overlays>(() => ({
  reachable: false,
  walkable: false,
  jumpArc: false,
  problems: true,
}))

remember('overlays', useOverlays, {
  reachable: z.boolean(),
  walkable: z.boolean(),
  jumpArc: z.boolean(),
  problems: z.boolean(),
})

/** They differ in lightness as well as hue. */
const REACHABLE = rgba(120, 255, 170, 70)
const WALKABLE = rgba(70, 140, 255, 110)
const BLOCKED = rgba(10, 6, 20, 120)

/** Reads the level as it is drawn, so that painting redraws only the cells that it changes. */
function walkableWash(): Wash {
  let level = shownLevel()
  let reader = roleReader(level)
  return (x, y) => {
    if (level !== (level = shownLevel())) reader = roleReader(level)
    const bits = reader.at(x, y)
    return isWalkable(bits) ? WALKABLE : bits ? BLOCKED : CLEAR
  }
}

/** Keeps the panes' wash in step with the overlays and the check, until the result is called. */
export function startWashes(): () => void {
  let shown = { walkable: false, reachable: null as unknown }
  function update(): void {
    const { walkable, reachable: wanted } = useOverlays.getState()
    const reachable = wanted ? useCheck.getState().reachable : null
    if (walkable === shown.walkable && reachable === shown.reachable) return
    shown = { walkable, reachable }
    const below = walkable ? walkableWash() : null
    const wash: Wash | null = reachable
      ? (x, y) => (hasFlag(reachable.cells, y * reachable.width + x) ? REACHABLE : (below?.(x, y) ?? CLEAR))
      : below
    useStage.setState({ wash })
  }
  const stops = [useOverlays.subscribe(update), useCheck.subscribe(update)]
  update()
  return () => stops.forEach((stop) => stop())
}
