import { useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode, type RefObject } from 'react'
import type { Images } from '../../shared/draw/bitmap'
import { PLAIN_LOOK } from '../../shared/draw/look'
import { Painter } from '../../shared/draw/Painter'
import { fade, over, parseColor, rgba, type Pixel } from '../../shared/draw/pixel'
import type { Goal } from '../../shared/edit/playable/goals'
import { roleGrid } from '../../shared/level/cellRoles'
import type { Point, Size } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import { ROLE_BIT, ROLE_TABLE, ROLES, type Role } from '../../shared/level/role'
import { createView } from '../../shared/views/createView'
import { ownViewOf } from '../../shared/views/viewId'
import { ROLE_BADGES } from '../tiles/roleBadges'
import { themeColor } from '../widgets/canvasContext'
import { opaqueImageData } from '../widgets/toCanvas'
import styles from './playable.module.css'

interface PlanPreviewProps {
  readonly level: Level
  readonly images: Images
  /** Each has a 1 for a cell, at index y × width + x. All but the `spotlit` cells are dimmed. */
  readonly spotlit: Uint8Array | null
  readonly reachable: Uint8Array | undefined
  readonly pins: readonly (Point & { readonly goal: Goal })[]
  readonly onPick: (cell: Point) => void
}

const REACHED = '#4ade80'
/** Their badges' colours are too pale, or too like `REACHED`. */
const STRONGER: Partial<Record<Role, string>> = { wall: '#ff4d4d', prop: '#c04dff' }
const DIM = rgba(0, 0, 0, 170)
/** Things come before the ground that they stand on. */
const TINTED = ROLES.filter((role) => role !== 'floor' && role !== 'none').toReversed()
const colorOf = (role: Role): string => STRONGER[role] ?? ROLE_BADGES[role].color

function useSizeOf(frame: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 1, height: 1 })
  useEffect(() => {
    const element = frame.current!
    const observer = new ResizeObserver(() =>
      setSize({ width: Math.max(1, element.clientWidth), height: Math.max(1, element.clientHeight) }),
    )
    observer.observe(element)
    return () => observer.disconnect()
  }, [frame])
  return size
}

/** The whole level, tinted by role and by where the player can get. */
export function PlanPreview({
  level,
  images,
  spotlit,
  reachable,
  pins,
  onPick,
}: PlanPreviewProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const size = useSizeOf(canvas)
  const { width, height, tileWidth, tileHeight, layout, renderOrder } = level
  const viewId = ownViewOf(level)

  const sight = useMemo(() => {
    const view = createView(viewId, { width, height, tileWidth, tileHeight, layout, renderOrder })
    const { ground } = view.tiling
    const [across, down] = [
      Math.round(size.width * devicePixelRatio),
      Math.round(size.height * devicePixelRatio),
    ]
    const zoom = 0.97 * Math.min(across / ground.width, down / ground.height)
    const camera = {
      x: ground.x + ground.width / 2,
      y: ground.y + ground.height / 2,
      zoom,
      width: across,
      height: down,
    }
    const cellAt = (pixel: Point): Point | null => {
      const cell = view.cellAt(pixel, camera)
      return cell && cellInLevel({ width, height, wrap: false }, cell)
    }
    const indices = Int32Array.from({ length: across * down }, (_, i) => {
      const cell = cellAt({ x: (i % across) + 0.5, y: Math.floor(i / across) + 0.5 })
      return cell ? cell.y * width + cell.x : -1
    })
    return { view, camera, cellAt, indices }
  }, [viewId, width, height, tileWidth, tileHeight, layout, renderOrder, size])

  const art = useMemo(() => {
    const look = {
      ...PLAIN_LOOK,
      background: parseColor(themeColor('--canvas')),
      board: parseColor(themeColor('--canvas-board')),
    }
    return new Painter(viewId).paint({ level, images, look, camera: sight.camera }).bitmap
  }, [viewId, level, images, sight])
  const roles = useMemo(() => roleGrid(level), [level])
  const present = useMemo(() => roles.reduce((all, bits) => all | bits, 0), [roles])

  useEffect(() => {
    const tints = new Map<number, Pixel>()
    const reached = fade(parseColor(REACHED), 64)
    function tintOf(index: number): Pixel {
      if (index < 0) return 0
      if (spotlit && !spotlit[index]) return DIM
      const bits = roles[index]!
      if (!tints.has(bits)) {
        const role = TINTED.find((each) => bits & ROLE_BIT[each])
        tints.set(bits, role ? fade(parseColor(colorOf(role)), 130) : 0)
      }
      return tints.get(bits) || (reachable?.[index] ? reached : 0)
    }
    const pixels = art.pixels.map((pixel, i) => over(tintOf(sight.indices[i]!), pixel))
    canvas.current!.getContext('2d')!.putImageData(opaqueImageData({ ...art, pixels }), 0, 0)
  }, [art, roles, spotlit, reachable, sight])

  function pick({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    const cell = sight.cellAt({ x: offsetX * devicePixelRatio, y: offsetY * devicePixelRatio })
    if (cell) onPick(cell)
  }

  const key = TINTED.filter(
    (role) => present & ROLE_BIT[role] && role !== 'start' && role !== 'exit',
  ).toReversed()
  return (
    <>
      <div className={styles.preview}>
        <canvas ref={canvas} aria-label="Preview" width={art.width} height={art.height} onClick={pick} />
        {pins.map(({ x, y, goal }) => {
          const at = sight.view.gridToScreen({ x: x + 0.5, y: y + 0.5 }, sight.camera)
          return (
            <span
              key={goal}
              className={styles.pin}
              style={{ left: at.x / devicePixelRatio, top: at.y / devicePixelRatio }}
            >
              {ROLE_TABLE[goal].title}
            </span>
          )
        })}
      </div>
      <ul className={styles.key} aria-label="Colours">
        {[
          ['Within reach', REACHED],
          ...key
            .filter((role, i) => key.findIndex((other) => ROLE_BIT[other] === ROLE_BIT[role]) === i)
            .map((role) => [ROLE_TABLE[role].title, colorOf(role)]),
        ].map(([title, color]) => (
          <li key={title}>
            <i style={{ background: color }} />
            {title}
          </li>
        ))}
      </ul>
    </>
  )
}
