import type { Level } from '../../level/level'
import { isStaggered } from '../../level/stagger'
import type { Sight } from '../../shadows/castReader'
import { ShadowMap } from '../../shadows/ShadowMap'
import type { Images } from '../bitmap'
import { Overview } from './Overview'

/** What drawing works out from a level for its views. Panes share one, so that an edit is followed once. */
export class Derived {
  readonly overview = new Overview()
  /** One for each way of seeing the level, but only the latest cut. */
  readonly #shadows = new Map<string, ShadowMap>()

  follow(level: Level, images: Images, sight: Sight): { shadows: ShadowMap; overview: Overview } {
    const { ceiling } = sight
    const ownLayout = sight.ownLayout || !isStaggered(level.layout)
    const key = `${ownLayout} ${ceiling < Infinity}`
    const kept = this.#shadows.get(key)
    const shadows = kept?.sight.ceiling === ceiling ? kept : new ShadowMap(level, { ownLayout, ceiling })
    this.#shadows.set(key, shadows)
    shadows.update(level)
    this.overview.update(level, images)
    return { shadows, overview: this.overview }
  }
}
