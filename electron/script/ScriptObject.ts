import {
  addObjects,
  changeObjects,
  deleteObjects,
  withObjectLayer,
} from '../../shared/edit/objects/changeObjects'
import { objectsById, type FoundObject } from '../../shared/edit/objects/findObjects'
import { canLinkTo, leadsTo, linkObjects, linksOf, roleOfId } from '../../shared/edit/objects/links'
import { newObject } from '../../shared/edit/objects/newObjects'
import { addObjectType } from '../../shared/edit/objects/objectTypes'
import { middleOf } from '../../shared/edit/objects/transformObjects'
import { adoptTilesets } from '../../shared/edit/tilesets/adoptTilesets'
import { withFields } from '../../shared/edit/tilesets/withFields'
import { InputError } from '../../shared/InputError'
import { BUILT_IN_TILESET } from '../../shared/level/builtInTiles'
import type { Rect } from '../../shared/level/geometry'
import { layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import type { LevelObject } from '../../shared/level/levelObject'
import { classOfObject, inheritedProperties, typeNamed } from '../../shared/level/objectClass'
import { withDefaults, type Property } from '../../shared/level/property'
import { cellAtPixel, isStaggered, staggeredCellCorner, staggerMetrics } from '../../shared/level/stagger'
import { typeOfMaterial } from '../../shared/level/withLinkedThings'
import { pixelsPerCell } from '../../shared/views/objectPixels'
import type * as Api from './api'
import type { Holder } from './holder'
import { isMaterial, layerNamed } from './lookUp'
import { plainProperties, withValue } from './properties'
import { finite, length, refuseBadBox, text } from './refusals'

/** The level with a type that a script means by `name`, and that type's own name. */
function withType(level: Level, name: string): [Level, string | undefined] {
  if (text("An object's type", name) === '' || typeNamed(level, name)) return [level, name || undefined]
  if (!isMaterial(name)) return [addObjectType(level, name), name]
  const type = typeOfMaterial(name)
  if (typeNamed(level, type.name)) return [level, type.name]
  const adopted = adoptTilesets(level, [BUILT_IN_TILESET]).level
  return [{ ...adopted, objectTypes: [...level.objectTypes, type] }, type.name]
}

function boxOfCell(level: Level, cell: Api.Cell): Rect {
  refuseBadBox(cell)
  const { x, y } = cell
  const { layout, tileWidth, tileHeight } = level
  if (isStaggered(layout)) {
    const corner = staggeredCellCorner(staggerMetrics(layout, tileWidth, tileHeight), x, y)
    return { ...corner, width: tileWidth, height: tileHeight }
  }
  const { width, height } = pixelsPerCell(level)
  return { x: x * width, y: y * height, width, height }
}

/** A handle: it reads the level afresh each time, so it stays true through any edit. */
export class ScriptObject implements Api.LevelObject {
  readonly id: number
  readonly #holder: Holder
  /** Its place in its layer when it was last seen, which spares a search after each edit. */
  #index: number

  constructor(holder: Holder, id: number, index: number) {
    this.#index = index
    this.#holder = holder
    this.id = id
  }

  static add(
    holder: Holder,
    { cell, type = '', name = '', layer, properties = {} }: Api.NewObject,
  ): ScriptObject {
    const [typed, className] = withType(holder.level, type)
    const { role, size, pivot = { x: 0, y: 0 } } = typeNamed(typed, className) ?? {}
    const wanted = layerNamed(typed, layer)
    if (wanted && wanted.type !== 'objects') throw new InputError(`“${wanted.name}” isn't an object layer.`)
    const { level, placed } = withObjectLayer(typed, wanted?.id ?? 'auto', wanted ? 'none' : role)
    const box = boxOfCell(level, cell)
    const { width, height } = size ?? box
    const corner = { x: box.x + pivot.x * (box.width - width), y: box.y + pivot.y * (box.height - height) }
    const object = withFields(newObject(level, { shape: 'rectangle' }, { ...corner, width, height }), {
      name: text("An object's name", name),
      className,
    })
    const inherited = inheritedProperties(level, object)
    const own = Object.entries(properties).reduce(
      (list, [key, value]) => withValue(list, inherited, key, value),
      object.properties,
    )
    holder.level = addObjects(level, placed.layer.id, [{ ...object, properties: own }])
    return new ScriptObject(holder, object.id, placed.layer.objects.length)
  }

  get #found(): FoundObject {
    for (const placed of layersOfType(this.#holder.level, 'objects')) {
      const object = placed.layer.objects[this.#index]
      if (object?.id === this.id) return { object, placed }
    }
    const found = objectsById(this.#holder.level).get(this.id)
    if (!found) throw new InputError(`Object ${this.id} has been removed.`)
    this.#index = found.placed.layer.objects.indexOf(found.object)
    return found
  }

  get #shownProperties(): readonly Property[] {
    const { object } = this.#found
    return withDefaults(object.properties, inheritedProperties(this.#holder.level, object))
  }

  #change(fields: Partial<LevelObject>, level = this.#holder.level): void {
    this.#holder.level = changeObjects(level, [this.#found.object.id], (object) => withFields(object, fields))
  }

  get name(): string {
    return this.#found.object.name
  }
  set name(name: string) {
    this.#change({ name: text("An object's name", name) })
  }

  get type(): string {
    return classOfObject(this.#holder.level, this.#found.object) ?? ''
  }
  set type(type: string) {
    const [level, className] = withType(this.#holder.level, type)
    this.#change({ className }, level)
  }

  get x(): number {
    return this.#found.object.x
  }
  set x(x: number) {
    this.#change({ x: finite("An object's x", x) })
  }

  get y(): number {
    return this.#found.object.y
  }
  set y(y: number) {
    this.#change({ y: finite("An object's y", y) })
  }

  get width(): number {
    return this.#found.object.width
  }
  set width(width: number) {
    this.#change({ width: length("An object's width", width) })
  }

  get height(): number {
    return this.#found.object.height
  }
  set height(height: number) {
    this.#change({ height: length("An object's height", height) })
  }

  get cell(): Api.Cell {
    const { level } = this.#holder
    return cellAtPixel(level, middleOf(level, this.#found.object))
  }

  get role(): string {
    return roleOfId(this.#holder.level, this.id)
  }

  get layer(): string {
    return this.#found.placed.layer.name
  }

  get properties(): Api.LevelObject['properties'] {
    return plainProperties(this.#shownProperties)
  }

  setProperty(name: string, value: Api.Value | undefined): void {
    this.#change({ properties: withValue(this.#found.object.properties, this.#shownProperties, name, value) })
  }

  linkTo(target: Api.LevelObject): void {
    const { level } = this.#holder
    if (!(target instanceof ScriptObject) || target.#holder !== this.#holder)
      throw new InputError('Only objects of one level can be linked by a script.')
    const [from, to] = [roleOfId(level, this.id), roleOfId(level, target.id)]
    if (!canLinkTo(from, to))
      throw new InputError(`An object with the role ${from} can't link to one with the role ${to}.`)
    if (!linksOf(level, this.id).some((link) => leadsTo(link, target.id)))
      this.#holder.level = linkObjects(level, this.id, target.id)
  }

  remove(): void {
    this.#holder.level = deleteObjects(this.#holder.level, [this.id])
  }
}
