import type { Level } from '../../level/level'
import { ShadowMap } from '../../shadows/ShadowMap'
import type { Images } from '../bitmap'
import { Overview } from './Overview'

/** What drawing works out from a level whatever the view. Panes share one, so that an edit is followed once. */
export class Derived {
  readonly overview = new Overview()
  #shadows: ShadowMap | null = null

  follow(level: Level, images: Images): { shadows: ShadowMap; overview: Overview } {
    this.#shadows ??= new ShadowMap(level)
    this.#shadows.update(level)
    this.overview.update(level, images)
    return { shadows: this.#shadows, overview: this.overview }
  }
}
