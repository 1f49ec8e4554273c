import type { Images } from '../../shared/draw/bitmap'
import type { Point } from '../../shared/level/geometry'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import type { ViewId } from '../../shared/views/viewId'

/** How a level is shown, unless the game says otherwise. */
interface Staging {
  readonly view: ViewId
  readonly parallaxOrigin: Point
}

/** All that a game is made of, whether it came from files or from a playable page. */
export interface Content {
  readonly game: GameLevels
  readonly images: Images
  /** By level id. */
  readonly stagings: ReadonlyMap<string, Staging>
}
