import { modulo, type Rect } from '../../level/geometry'
import type { TowerView } from '../../views/towerView'
import { spriteAt, type Pass } from '../scene/pass'
import type { Scene } from '../scene/scene'
import { UPRIGHT } from '../sprites/projection'

const STRETCH_SHIFT = 5
/** Several panes' worth from afar, which bounds what a long look round keeps. */
const MOST_STRETCHES = 1 << 15

interface Upright {
  readonly y: number
  /** Its place among the scene's tile strata. */
  readonly stratum: number
}

/** Where things stand, in stretches of each column, so that a frame needn't read every cell in sight. */
export class UprightCells {
  readonly #stretches = new Map<number, readonly Upright[]>()

  /** Those of a column from row `first` up to `end`, from the top. */
  forEach(pass: Pass, x: number, first: number, end: number, visit: (upright: Upright) => void): void {
    for (let stretch = first >> STRETCH_SHIFT; stretch << STRETCH_SHIFT < end; stretch++)
      for (const upright of this.#get(pass, x, stretch))
        if (upright.y >= first && upright.y < end) visit(upright)
  }

  #get(pass: Pass, x: number, stretch: number): readonly Upright[] {
    const { level, tileStrata } = pass.scene
    const key = stretch * level.width + x
    const known = this.#stretches.get(key)
    if (known) return known
    const found: Upright[] = []
    for (let y = stretch << STRETCH_SHIFT; y >> STRETCH_SHIFT === stretch && y < level.height; y++) {
      for (let stratum = 1; stratum < tileStrata.length; stratum++)
        if (spriteAt(pass, tileStrata[stratum]!, x, y)?.kind === UPRIGHT) found.push({ y, stratum })
    }
    if (this.#stretches.size > MOST_STRETCHES) this.#stretches.clear()
    this.#stretches.set(key, found)
    return found
  }

  /** In world pixels; `null` is everywhere. */
  invalidate(areas: readonly Rect[] | null, { level, view }: Scene): void {
    const { columnWidth, rowHeight } = view as TowerView
    const cells = areas?.reduce(
      (sum, { width, height }) => sum + (width / columnWidth) * (height / rowHeight),
      0,
    )
    if (!areas || cells! > MOST_STRETCHES << STRETCH_SHIFT) return this.#stretches.clear()
    for (const { x, y, width, height } of areas) {
      const last = Math.floor((y + height) / rowHeight) >> STRETCH_SHIFT
      for (let stretch = Math.floor(y / rowHeight) >> STRETCH_SHIFT; stretch <= last; stretch++) {
        for (let column = Math.floor(x / columnWidth); column * columnWidth < x + width; column++)
          this.#stretches.delete(stretch * level.width + modulo(column, level.width))
      }
    }
  }
}
