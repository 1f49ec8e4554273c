import { parse } from 'pathe'
import { sculpt } from '../../shared/edit/heights/sculpt'
import { addLayer } from '../../shared/edit/layers/addLayer'
import { changeLayer } from '../../shared/edit/layers/changeLayer'
import { placeAtTop } from '../../shared/edit/layers/layerPlace'
import { layersToEdit, layersToRead } from '../../shared/edit/layers/targetLayers'
import { resizeLevel } from '../../shared/edit/levels/reshape'
import { freeName } from '../../shared/edit/objects/propertyList'
import { eraseCells, paintCells } from '../../shared/edit/paint/paintCells'
import { addTileset } from '../../shared/edit/tilesets/addTileset'
import { createSheetTileset } from '../../shared/edit/tilesets/sheets'
import type { LevelJson } from '../../shared/formats/levelJson/levelJson'
import { InputError } from '../../shared/InputError'
import { finishJob, type Job } from '../../shared/job'
import { materialOf, MATERIALS } from '../../shared/level/builtInTiles'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, tileIdOf } from '../../shared/level/cell'
import { getCell } from '../../shared/level/cellGrid'
import { modulo } from '../../shared/level/geometry'
import type { Layer, TileLayer } from '../../shared/level/layer'
import { allLayers, findLayer, layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { gridOfLayer, offGrid, onGrid } from '../../shared/level/ownGrid'
import { tileIndexOf } from '../../shared/level/sheetIds'
import { topTileOf } from '../../shared/level/stacks'
import { roleOfTile, tilesetOf } from '../../shared/level/tileRoles'
import { absolutePath } from '../files/absolutePath'
import { imageSize } from '../files/imageSize'
import type * as Api from './api'
import { mendsFor, reportOn } from './checking'
import type { Holder } from './holder'
import { layerNamed, maskOf, paintOf } from './lookUp'
import { bytesOfLevel, saveLevelCopy } from './output'
import { plainProperties, withValue } from './properties'
import { finite, oneOf, refuseBadBox, text } from './refusals'
import { ScriptObject } from './ScriptObject'

const NAME_OF_MATERIAL = new Map(Object.entries(MATERIALS).map(([name, material]) => [material, name]))
const FROM_THE_CORNER = { anchor: { x: 0, y: 0 }, left: 0 }

function describeTile(level: Level, layer: TileLayer, stored: number): Api.PlacedTile | null {
  const cell = topTileOf(level, stored)
  const tileset = tilesetOf(level, cell)
  if (!tileset) return null
  const [id, material] = [tileIdOf(cell), materialOf(cell)]
  const value = tileset.tiles[id]?.value
  return {
    layer: layer.name,
    tileset: tileset.name,
    id: tileIndexOf(tileset, id),
    name: value ? value.name || String(id) : material && NAME_OF_MATERIAL.get(material),
    role: findLayer(level, layer.id)!.role ?? roleOfTile(level, stored),
    flipX: !!(cell & FLIP_HORIZONTAL),
    flipY: !!(cell & FLIP_VERTICAL),
    flipDiagonal: !!(cell & FLIP_DIAGONAL),
  }
}

export class ScriptLevel implements Api.Level {
  readonly #holder: Holder

  constructor(holder: Holder) {
    this.#holder = holder
  }

  static unwrap(level: Api.Level): Level {
    return (level as ScriptLevel).#level
  }

  get #level(): Level {
    return this.#holder.level
  }
  set #level(level: Level) {
    this.#holder.level = level
  }

  /** A layer with its own cell size is worked on in those cells. */
  #editCells(layer: Layer | undefined, edit: (level: Level, target: number | 'auto') => Job<Level>): void {
    this.#level = offGrid(finishJob(edit(onGrid(this.#level, gridOfLayer(layer)), layer?.id ?? 'auto')))
  }

  #read(cells: TileLayer['cells'], x: number, y: number): number {
    refuseBadBox({ x, y })
    const column = this.#level.wrap ? modulo(x, cells.width) : x
    return column >= 0 && y >= 0 && column < cells.width && y < cells.height ? getCell(cells, column, y) : 0
  }

  get name(): string {
    return this.#level.name
  }
  set name(name: string) {
    this.#level = { ...this.#level, name: text("A level's name", name) }
  }

  get mode(): Level['mode'] {
    return this.#level.mode
  }
  set mode(mode: Level['mode']) {
    this.#level = { ...this.#level, mode: oneOf('The mode', ['walk', 'platform'], mode) }
  }

  get width(): number {
    return this.#level.width
  }

  get height(): number {
    return this.#level.height
  }

  get tileWidth(): number {
    return this.#level.tileWidth
  }

  get tileHeight(): number {
    return this.#level.tileHeight
  }

  get layers(): Api.Level['layers'] {
    return allLayers(this.#level).map(({ layer: { name, type } }) => ({ name, type }))
  }

  get objects(): Api.LevelObject[] {
    return layersOfType(this.#level, 'objects').flatMap(({ layer }) =>
      layer.objects.map(({ id }, index) => new ScriptObject(this.#holder, id, index)),
    )
  }

  get properties(): Api.Level['properties'] {
    return plainProperties(this.#level.properties)
  }

  setProperty(name: string, value: Api.Value | undefined): void {
    const { properties } = this.#level
    this.#level = { ...this.#level, properties: withValue(properties, properties, name, value) }
  }

  tileAt(x: number, y: number, { layer: name }: Api.OnLayer = {}): Api.PlacedTile | null {
    const layers = layersToRead(this.#level, layerNamed(this.#level, name)?.id ?? 'auto')
    const layer = layers.findLast(({ cells }) => this.#read(cells, x, y))
    return layer ? describeTile(this.#level, layer, this.#read(layer.cells, x, y)) : null
  }

  paint(where: Api.Where, given: Api.Paint, options: Api.OnLayer = {}): void {
    const { paint, layer } = paintOf(this.#level, given, options.layer)
    this.#editCells(layer, (level, target) =>
      paintCells(level, { target }, paint, maskOf(level, where), FROM_THE_CORNER),
    )
  }

  erase(where: Api.Where, { layer }: Api.OnLayer = {}): void {
    this.#editCells(layerNamed(this.#level, layer), (level, target) => {
      const ids = layersToEdit(level, target).map(({ id }) => id)
      return eraseCells(level, ids, maskOf(level, where))
    })
  }

  heightAt(x: number, y: number): number {
    return this.#read(this.#level.heights, x, y)
  }

  setHeight(where: Api.Where, height: number | ((x: number, y: number) => number)): void {
    const heightAt = (x: number, y: number): number =>
      finite('A height', typeof height === 'function' ? height(x, y) : height)
    this.#level = finishJob(sculpt(this.#level, maskOf(this.#level, where), heightAt))
  }

  resize(width: number, height: number): void {
    this.#level = finishJob(resizeLevel(this.#level, { width, height }, { x: 0, y: 0 }))
  }

  addLayer(name: string, type: 'tiles' | 'objects' = 'tiles'): void {
    text("A layer's name", name)
    oneOf("A layer's type", ['tiles', 'objects'], type)
    const level = this.#level
    this.#level = changeLayer(addLayer(level, type, placeAtTop(level, null)), level.nextLayerId, { name })
  }

  async addTileset(image: string, options: Api.SheetOptions = {}): Promise<string> {
    const path = absolutePath(image)
    const size = await imageSize(path)
    if (!size) throw InputError.inFile(path, "it is missing, or isn't an image")
    const { tileWidth = this.tileWidth, tileHeight = this.tileHeight, margin = 0, spacing = 0 } = options
    const name = freeName(this.#level.tilesets, options.name ?? parse(path).name)
    const tileset = createSheetTileset(name, { path, ...size }, { tileWidth, tileHeight, margin, spacing })
    this.#level = addTileset(this.#level, tileset)
    return name
  }

  addObject(object: Api.NewObject): Api.LevelObject {
    return ScriptObject.add(this.#holder, object)
  }

  renameType(from: string, to: string): void {
    this.#holder.renameType(from, text("A type's name", to))
  }

  check(): Promise<Api.Report> {
    return reportOn(this.#holder.checked)
  }

  mends(problem: Api.Problem): Promise<Api.Mend[]> {
    return mendsFor(this.#holder.checked, problem)
  }

  async picture(options: Api.PictureOptions = {}): Promise<Uint8Array> {
    return bytesOfLevel(await this.#holder.forGames(), 'png', options)
  }

  async toLevelJson(): Promise<LevelJson> {
    const bytes = await bytesOfLevel(await this.#holder.forGames(), 'level')
    return JSON.parse(new TextDecoder().decode(bytes)) as LevelJson
  }

  save(path?: string, options: Api.SaveOptions = {}): Promise<Api.Saved> {
    return path === undefined ? this.#holder.saveInPlace() : saveLevelCopy(this.#holder, path, options)
  }
}
