import { z } from 'zod'
import type { Wash } from '../../shared/draw/look'
import { CLEAR, rgba } from '../../shared/draw/pixel'
import { roleReader } from '../../shared/level/cellRoles'
import { isWalkable } from '../../shared/level/role'
import { shadeAt } from '../../shared/play/check/reachShades'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { playEffectsState } from '../editor/playEffects'
import { checkState } from './liveCheck'

export const overlaysState = defineState(
  () => ({
    reachable: false,
    walkable: false,
    jumpArc: false,
    route: false,
    problems: true,
  }),
  {
    name: 'overlays',
    fields: {
      reachable: z.boolean(),
      walkable: z.boolean(),
      jumpArc: z.boolean(),
      route: z.boolean(),
      problems: z.boolean(),
    },
  },
)

/** They differ in lightness as well as hue, and show on grass too. */
const WALKABLE = rgba(70, 140, 255, 110)
const BLOCKED = rgba(10, 6, 20, 120)
const SHADES = { lit: rgba(150, 255, 250, 130), dimmed: rgba(40, 0, 30, 130) }

/** Reads the level as it is drawn, so that painting redraws only the cells that it changes. */
function walkableWash(editor: Editor): Wash {
  let level = editor.shownLevel
  let reader = roleReader(level)
  return (x, y) => {
    if (level !== (level = editor.shownLevel)) reader = roleReader(level)
    const bits = reader.at(x, y)
    return isWalkable(bits) ? WALKABLE : bits ? BLOCKED : CLEAR
  }
}

/** Keeps the panes' wash in step with the overlays and the check. */
export function startWashes(editor: Editor): void {
  let shown = { walkable: false, reachable: null as unknown }
  function update(): void {
    const { walkable, reachable: wanted } = editor.get(overlaysState)
    const reachable = wanted ? editor.get(checkState).reachable : null
    if (walkable === shown.walkable && reachable === shown.reachable) return
    shown = { walkable, reachable }
    const below = walkable ? walkableWash(editor) : null
    const wash: Wash | null = reachable
      ? (x, y) => {
          const shade = shadeAt(reachable, x, y)
          return shade ? SHADES[shade] : (below?.(x, y) ?? CLEAR)
        }
      : below
    editor.set(playEffectsState, { wash })
  }
  editor.watch(overlaysState, update)
  editor.watch(checkState, update)
  update()
}
