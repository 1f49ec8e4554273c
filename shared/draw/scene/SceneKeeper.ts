import type { Level } from '../../level/level'
import { agreeOn } from '../../level/levelKeys'
import { createView, ownWallHeight, type AnyView } from '../../views/createView'
import type { ViewId } from '../../views/viewId'
import type { Images } from '../bitmap'
import type { Look } from '../look'
import { SpriteLibrary } from '../sprites/SpriteLibrary'
import { Derived } from './Derived'
import { createScene, type Scene } from './scene'

/** The same view for as long as a level keeps its shape, and the view its turn. */
export function keepView(
  id: ViewId,
  level: Level,
  last: { level: Level; view: AnyView } | null,
  turn: number,
): AnyView {
  const holds =
    last?.view.id === id &&
    last.view.turn === turn &&
    agreeOn('geometry', level, last.level) &&
    ownWallHeight(level) === ownWallHeight(last.level)
  return holds ? last.view : createView(id, level, turn)
}

/** Makes one view's scene for each version of a level, carrying over all that the edit left valid. */
export class SceneKeeper {
  readonly #viewId: ViewId
  readonly #derived: Derived
  #scene: Scene | null = null

  constructor(viewId: ViewId, derived = new Derived()) {
    this.#viewId = viewId
    this.#derived = derived
  }

  sceneOf(level: Level, images: Images, look: Look, turn = 0): Scene {
    const last = this.#scene
    const view = keepView(this.#viewId, level, last, turn)
    const ceiling = view.slanted ? (look.ceiling ?? Infinity) : Infinity
    const derived = this.#derived.follow(level, images, { ownLayout: view.ownLayout, ceiling })
    const kept = last?.view === view ? last : null
    const isCurrent = kept?.level === level && kept.look === look && kept.shadows === derived.shadows
    if (isCurrent && kept.library.suits(level, images)) return kept
    const { tiling } = view
    const library = kept?.library.suits(level, images)
      ? kept.library
      : new SpriteLibrary({ level, images, view, tiling })
    return (this.#scene = createScene({ level, look, view, tiling, library, ...derived }))
  }
}
