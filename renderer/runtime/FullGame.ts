import type { Actor } from '../../shared/draw/actor'
import { plainValues } from '../../shared/formats/levelJson/plainProperties'
import { modulo, type Point } from '../../shared/level/geometry'
import { allObjects } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { classOfObject, inheritedProperties } from '../../shared/level/objectClass'
import { cellsUnder } from '../../shared/level/objectCover'
import { withDefaults } from '../../shared/level/property'
import type { Role } from '../../shared/level/role'
import { DASH, DOWN, JUMP, LEFT, RIGHT, UP, type Keys } from '../../shared/play/keys'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import { heldItems } from '../../shared/play/session/heldItems'
import { entriesNear } from '../../shared/project/entriesNear'
import { findEntry } from '../../shared/project/project'
import type { Button, Game, GameObject, GameOptions, LayerChoice, LevelInfo, Sprite, Tile } from './api'
import type { Content } from './content'
import { eraseCell, paintCell, paintedRole } from './editCell'
import { Engine } from './Engine'
import { listenToPlayer } from './listenToPlayer'
import { putBack } from './putBack'
import { cellHolding, cellOrRefuse, named } from './refusals'
import { rolesInPlay } from './rolesInPlay'
import { SpriteArt } from './SpriteArt'
import { levelInfo } from './stepWithEvents'
import { withSeams } from './withSeams'

const BUTTONS = Object.entries({ left: LEFT, right: RIGHT, up: UP, down: DOWN, jump: JUMP, dash: DASH }).map(
  ([name, key]) => ({ name, key }),
)
const keyOf = (button: Button): Keys => named(BUTTONS, button, 'button').key

const levelsOf = ({ levels }: GameLevels): LevelInfo[] =>
  [...levels].map(([id, level]) => levelInfo({ id, level }))

function levelIdOf(game: GameLevels, idOrName: string): string {
  return game.levels.has(idOrName) ? idOrName : named(levelsOf(game), idOrName, 'level').id
}

/** The engine, with all that a game's own code may ask of it. The playable page does without this weight. */
export class FullGame extends Engine implements Game {
  sprites: Sprite[] = []
  readonly levels: readonly LevelInfo[]
  readonly #art = new SpriteArt()

  constructor(
    content: Content,
    readonly warnings: readonly string[],
    options: GameOptions,
  ) {
    const { canvas, level, controls = true } = options
    super(content, canvas, level === undefined ? undefined : levelIdOf(content.game, level), options)
    this.levels = levelsOf(content.game)
    if (canvas) canvas.style.imageRendering ||= 'pixelated'
    if (canvas && controls) listenToPlayer(this, canvas)
  }

  get coins(): Game['coins'] {
    return { collected: this.session.collected, total: this.session.coins }
  }

  get held(): Game['held'] {
    return heldItems(this.session).map(({ name, count }) => ({ name, count }))
  }

  get deaths(): number {
    return this.session.deaths
  }

  get seconds(): number {
    return this.session.seconds
  }

  get finished(): boolean {
    return this.session.finishedAt !== null
  }

  get objects(): GameObject[] {
    const { level } = this.session
    return allObjects(level).map((object) => {
      const properties = plainValues(withDefaults(object.properties, inheritedProperties(level, object)))
      return {
        id: object.id,
        name: object.name,
        type: classOfObject(level, object) ?? '',
        cells: cellsUnder(level, object),
        properties: properties as GameObject['properties'],
      }
    })
  }

  rolesAt(point: Point): Role[] {
    const cell = cellHolding(this.session.level, point)
    return cell ? rolesInPlay(this.session, cell) : []
  }

  press(button: Button): void {
    this.session.controls.press(button, keyOf(button))
  }

  release(button: Button): void {
    keyOf(button)
    this.session.controls.release(button)
  }

  override walkTo(point: Point): boolean {
    const cell = cellHolding(this.session.level, point)
    return cell !== null && super.walkTo(cell)
  }

  moveTo({ level, ...point }: Point & { readonly level?: string }): void {
    const { session } = this
    const from = session.stage
    const to = level === undefined ? from : session.stageOf(levelIdOf(session.whole, level))
    session.moveTo({ ...cellOrRefuse(to.level, point), level: to.id })
    if (to !== from) this.emit(['level', this.level])
  }

  paint(cell: Point, tile: Tile, { layer }: LayerChoice = {}): void {
    const { stage } = this.session
    const level = paintCell(stage.level, cell, tile, layer)
    const [role, place] = [paintedRole(level, tile, layer), cellHolding(level, cell)]
    const isPutBack = role && place && putBack(this.session, role, place)
    if (level !== stage.level || isPutBack) this.#carryOnIn(level)
  }

  erase(cell: Point, { layer }: LayerChoice = {}): void {
    const level = eraseCell(this.session.level, cell, layer)
    if (level !== this.session.level) this.#carryOnIn(level)
  }

  protected override actors(): Actor[] {
    const { id, level } = this.session.stage
    const own = this.sprites.flatMap((sprite) => {
      const art = (sprite.level ?? id) === id && this.#art.of(sprite)
      const x = level.wrap ? modulo(sprite.x, level.width) : sprite.x
      return art
        ? {
            feet: this.feetAt({ x, y: sprite.y }),
            art,
            height: sprite.height ?? 1,
            mirrored: sprite.mirrored,
          }
        : []
    })
    const actors = [...own, ...super.actors()]
    // Seen from the side, nothing is nearer than anything else.
    if (own.length === 0 || level.mode === 'platform') return actors
    const depthOf = ({ feet }: Actor): number => this.geometry.gridToWorld(feet).y
    return actors.sort((a, b) => depthOf(a) - depthOf(b))
  }

  #carryOnIn(level: Level): void {
    const { project, whole, stage } = this.session
    const entry = findEntry(project, stage.id)
    const edited = { project, levels: new Map(whole.levels).set(stage.id, level) }
    this.session.setGame(withSeams(edited, entry ? entriesNear(project, entry) : []))
  }
}
