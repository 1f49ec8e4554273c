import type { Cell } from '../../level/cell'
import type { Point } from '../../level/geometry'
import type { LevelObject } from '../../level/levelObject'
import type { Json, Property } from '../../level/property'
import { absoluteToStored } from '../assets/storedPaths'
import { classAttributeOf } from './className'
import { NO_CHILDREN, type Element } from './document/element'
import { SmallMap } from './document/SmallMap'
import type { Lose } from './document/style'
import { factsOf } from './facts'
import type { ImageTarget } from './images'
import { unshift } from './infinite'
import { inheritanceOf, type Inheritance } from './inheritance'
import type { NameTile } from './namedTiles'
import { describeShape } from './objectShapes'
import { describeProperties } from './properties'

export interface ObjectTarget extends ImageTarget {
  readonly gidOf?: (cell: Cell) => number
  readonly nameTile?: NameTile
  /** Where the level's cell (0, 0) lies in the file's pixels. */
  readonly shift?: Point
  readonly isBeingRead?: boolean
  /** Whoever takes the description asks for each object `inFull`. */
  readonly allowsStandIns?: boolean
  readonly lose?: Lose
}

function loseWhatInstancesLack(object: LevelObject, { states, hasRemovals }: Inheritance, lose: Lose): void {
  if (hasRemovals) lose("the removal of a property that an object's template gives it")
  if (
    (states.name && !object.name) ||
    (states.class && !object.className) ||
    (states.shape && object.shape === 'rectangle')
  ) {
    lose("the clearing of a name, class or shape that an object's template gives it")
  }
}

export function describeObject(object: LevelObject, { path, gidOf, shift, lose }: ObjectTarget): Element {
  const inheritance = inheritanceOf(object)
  if (inheritance && lose) loseWhatInstancesLack(object, inheritance, lose)
  // An instance must state even a usual value, if its template has another.
  const states = inheritance?.states
  const statesShape = states?.shape ?? true
  const gid = object.shape === 'tile' && statesShape ? gidOf?.(object.cell) : undefined
  const { x, y } = unshift(object, shift)
  const attributes = new SmallMap<Json>()
  attributes.add('id', object.id)
  if (inheritance) attributes.add('template', absoluteToStored(inheritance.template, path))
  if (states?.name ?? object.name) attributes.add('name', object.name)
  if (states?.class ?? object.className) attributes.add(classAttributeOf(object), object.className ?? '')
  if (gid !== undefined) attributes.add('gid', gid)
  attributes.add('x', x).add('y', y)
  if (states?.size ?? object.width !== 0) attributes.add('width', object.width)
  if (states?.size ?? object.height !== 0) attributes.add('height', object.height)
  if (states?.rotation ?? object.rotation !== 0) attributes.add('rotation', object.rotation)
  if (states?.visible ?? !object.visible) attributes.add('visible', object.visible)
  const properties = describeProperties((inheritance ?? object).properties, path)
  const shape = statesShape && describeShape(object)
  const children =
    properties && shape ? [properties, shape] : properties ? [properties] : shape ? [shape] : []
  return { tag: 'object', attributes, children, place: undefined, owner: object }
}

/** Described only when it is printed, so that a crowded map is never held twice. */
class ObjectStandIn implements Element {
  readonly tag = 'object'
  readonly children = NO_CHILDREN

  constructor(
    readonly owner: LevelObject,
    readonly target: ObjectTarget,
  ) {}

  get attributes(): Map<string, Json> {
    return new SmallMap<Json>(['id'], [this.owner.id])
  }

  inFull(): Element {
    return describeObject(this.owner, this.target)
  }
}

const concernsWholeMap = ({ type, kept }: Property): boolean =>
  !!kept || type === 'class' || type === 'list' || type === 'object'

/** Whether the steps between describing and printing would find a spelling, a link or a class in it. */
function needsSeeingTo(object: LevelObject): boolean {
  if (factsOf(object).spelling || object.kept?.level) return true
  return (inheritanceOf(object) ?? object).properties.some(concernsWholeMap)
}

export function describeLayerObject(object: LevelObject, target: ObjectTarget): Element {
  const standsIn = target.isBeingRead || (target.allowsStandIns && !needsSeeingTo(object))
  return standsIn ? new ObjectStandIn(object, target) : describeObject(object, target)
}
