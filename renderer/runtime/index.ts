// The `.js` endings go into the published declarations, where Node's rules of resolution need them.
import { parallaxOrigin } from '../../shared/formats/parallaxOrigin'
import { InputError } from '../../shared/InputError'
import { playViewOf } from '../../shared/views/viewId'
import type { Game, GameFile, GameOptions } from './api.js'
import { FullGame } from './FullGame'
import { GameFiles } from './loading/GameFiles'
import { loadArt } from './loading/loadArt'
import { readGame } from './loading/readGame'

export type { Role } from '../../shared/formats/levelJson/levelJson.js'
export type { Point, ViewId } from '../../shared/game/gameView.js'
export type * from './api.js'

/**
 * Loads a level or a project, and plays it: level JSON, a world file, `.belfry` or `.belfry-project`.
 * A fault in a file rejects with an error that names the file and the cause.
 */
export async function createGame(source: GameFile, options: GameOptions = {}): Promise<Game> {
  const { canvas } = options
  if (!source) throw new TypeError(`createGame needs a level or a project, or its address, and got ${source}`)
  if (canvas !== undefined && typeof canvas?.getContext !== 'function')
    throw new TypeError('The "canvas" option should be a <canvas> element')
  const files = new GameFiles(source, options.files)
  const { game, warnings } = await readGame(files)
  const images = canvas ? await loadArt([...game.levels.values()], files) : new Map()
  const stagings = new Map(
    [...game.levels].map(([id, level]) => [
      id,
      { view: playViewOf(level), parallaxOrigin: parallaxOrigin(level) },
    ]),
  )
  try {
    return new FullGame({ game, images, stagings }, warnings, options)
  } catch (error) {
    throw error instanceof InputError ? InputError.inFile(files.path, error.message) : error
  }
}
