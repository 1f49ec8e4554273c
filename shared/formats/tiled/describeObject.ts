import type { Cell } from '../../level/cell'
import type { Point } from '../../level/geometry'
import type { LevelObject } from '../../level/levelObject'
import { absoluteToStored } from '../assets/storedPaths'
import { describeClass } from './className'
import { element, ownedBy, unless, type Element } from './document/element'
import type { Lose } from './document/style'
import type { ImageTarget } from './images'
import { unshift } from './infinite'
import { inheritanceOf, propertyField } from './inheritance'
import type { NameTile } from './namedTiles'
import { describeShape } from './objectShapes'
import { describeProperties } from './properties'

export interface ObjectTarget extends ImageTarget {
  readonly gidOf?: (cell: Cell) => number
  readonly nameTile?: NameTile
  /** Where the level's cell (0, 0) lies in the file's pixels. */
  readonly shift?: Point
  readonly lose?: Lose
}

export function describeObject(object: LevelObject, { path, gidOf, shift, lose }: ObjectTarget): Element {
  const inheritance = inheritanceOf(object)
  const isOwn = (field: string): boolean => !inheritance?.fields.has(field)
  /** An instance must state even a usual value, if its template has another. */
  const stated = <T>(field: string, usual: T, value: T): T | undefined =>
    inheritance ? (isOwn(field) ? value : undefined) : unless(usual, value)
  if (inheritance?.hasRemovals) lose?.("the removal of a property that an object's template gives it")
  const isCleared = (field: string, isEmpty: boolean): boolean => !!inheritance && isOwn(field) && isEmpty
  if (
    isCleared('name', !object.name) ||
    isCleared('class', !object.className) ||
    isCleared('shape', object.shape === 'rectangle')
  ) {
    lose?.("the clearing of a name, class or shape that an object's template gives it")
  }
  const attributes = {
    id: object.id,
    template: inheritance ? absoluteToStored(inheritance.template, path) : undefined,
    name: stated('name', '', object.name),
    ...describeClass(object, stated('class', '', object.className ?? '')),
    gid: object.shape === 'tile' && isOwn('shape') ? gidOf?.(object.cell) : undefined,
    ...unshift(object, shift),
    width: stated('size', 0, object.width),
    height: stated('size', 0, object.height),
    rotation: stated('rotation', 0, object.rotation),
    visible: stated('visible', true, object.visible),
  }
  const properties = object.properties.filter((property) => isOwn(propertyField(property)))
  return ownedBy(
    object,
    element('object', attributes, [
      describeProperties(properties, path),
      isOwn('shape') && describeShape(object),
    ]),
  )
}
