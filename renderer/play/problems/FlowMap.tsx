import {
  Coins,
  DoorClosed,
  DoorOpen,
  Flag,
  KeyRound,
  Lock,
  Sparkles,
  ToggleRight,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { BUILT_IN_SLOT } from '../../../shared/level/builtInTiles'
import { slotOf, tileIdOf } from '../../../shared/level/cell'
import type { Role } from '../../../shared/level/role'
import { tilesetOf } from '../../../shared/level/tileRoles'
import type { FlowArea, FlowThing } from '../../../shared/play/check/flow'
import { LONE_LEVEL, type Spot } from '../../../shared/play/progress/devices'
import { useEditor } from '../../editor/useEditor'
import { TileThumb } from '../../tiles/TileThumb'
import { reportError } from '../../widgets/reportError'
import { Tooltip } from '../../widgets/Tooltip'
import { flowLanes } from './flowLanes'
import { goToSpot } from './goToSpot'
import styles from './FlowMap.module.css'

const ROW = 30
const LANE = 28
/** More lanes than fit in this are drawn closer together. */
const MAX_SPREAD = 84
const BEND = 10
const MOST_FINDS = 4

const ICONS: Partial<Record<Role, LucideIcon>> = {
  key: KeyRound,
  smallKey: KeyRound,
  door: DoorClosed,
  wall: DoorClosed,
  lock: Lock,
  switch: ToggleRight,
  toggle: ToggleRight,
}

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1)

function Picture({ role, look, level: id }: FlowThing): ReactNode {
  const editor = useEditor()
  const level = id === LONE_LEVEL || slotOf(look) === BUILT_IN_SLOT ? editor.level : editor.project.peek(id)
  const tileset = look && level && tilesetOf(level, look)
  const Icon = ICONS[role] ?? Sparkles
  return tileset ? <TileThumb tileset={tileset} tileId={tileIdOf(look)} size={20} /> : <Icon size={14} />
}

function Stop({
  spot,
  label,
  className,
  children,
}: {
  spot: Spot
  label: string
  className?: string
  children: ReactNode
}): ReactNode {
  const editor = useEditor()
  return (
    <Tooltip label={label} side="left">
      <button
        type="button"
        className={className}
        aria-label={label}
        onClick={() => void goToSpot(editor, spot).catch(reportError)}
      >
        {children}
      </button>
    </Tooltip>
  )
}

function Finds({ finds, coins, exit }: FlowArea): ReactNode {
  const shown = finds.slice(0, finds.length > MOST_FINDS ? MOST_FINDS - 1 : MOST_FINDS)
  return (
    <span className={styles.finds}>
      {shown.map((thing, i) => (
        <Stop key={i} spot={thing} label={`Holds the ${thing.name}`} className={styles.find}>
          <Picture {...thing} />
        </Stop>
      ))}
      {finds.length > shown.length && <span className={styles.count}>+{finds.length - shown.length}</span>}
      {coins > 0 && (
        <span className={styles.count}>
          <Coins size={12} aria-label="Coins" />
          {coins}
        </span>
      )}
      {exit && (
        <Stop spot={exit} label="Holds the exit" className={styles.exit}>
          <DoorOpen size={14} />
        </Stop>
      )}
    </span>
  )
}

/** The order in which a game's areas open, as a line that branches at each door. */
export function FlowMap({ areas }: { readonly areas: readonly FlowArea[] }): ReactNode {
  const lanes = flowLanes(areas)
  const pitch = Math.min(LANE, MAX_SPREAD / Math.max(...lanes))
  const xOf = (area: number): number => lanes[area]! * pitch + 12
  const yOf = (area: number): number => (area + 0.5) * ROW
  const width = Math.max(...lanes) * pitch + 24
  function lineTo(area: number, parent: number): string {
    const [from, to, y] = [xOf(parent), xOf(area), yOf(area)]
    return `M${from} ${yOf(parent)}V${y - BEND}Q${from} ${y} ${Math.min(to, from + BEND)} ${y}H${to}`
  }
  const linesTo = (shut: boolean): string =>
    areas.map(({ parent, isShut }, i) => (parent >= 0 && isShut === shut ? lineTo(i, parent) : '')).join('')
  return (
    <div className={styles.map}>
      <svg className={styles.lines} width={width} height={areas.length * ROW} aria-hidden>
        <path d={linesTo(true)} data-shut />
        <path d={linesTo(false)} />
      </svg>
      <ol aria-label="Order of play">
        {areas.map((area, i) => {
          const { opener, entrance, isShut, round } = area
          const name = opener ? capitalised(opener.name) : 'Start'
          return (
            <li key={i} className={styles.area} style={{ height: ROW }} data-shut={isShut || undefined}>
              <span className={styles.round}>{!isShut && round !== areas[i - 1]?.round && round + 1}</span>
              <Stop spot={entrance} label={isShut ? `${name}: never opened` : name} className={styles.opener}>
                <span
                  className={styles.station}
                  style={{ marginLeft: xOf(i) - 12, marginRight: width - xOf(i) - 12 }}
                >
                  {opener ? <Picture {...opener} /> : <Flag size={13} />}
                </span>
                <span className={styles.name}>{name}</span>
              </Stop>
              <Finds {...area} />
            </li>
          )
        })}
      </ol>
    </div>
  )
}
