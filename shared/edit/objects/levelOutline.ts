import type { Point, Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import { classOfObject } from '../../level/objectClass'
import { objectCentre } from '../../level/objectPosition'
import type { Role } from '../../level/role'
import { cellPitchOf } from '../../project/createProject'
import { linksLeaving, type ObjectAddress } from '../../project/links'
import { createView, type AnyView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'
import { describeObject, objectsById } from './findObjects'
import { roleOfId } from './links'

export interface ListedObject {
  readonly id: number
  /** Such as "Gate #4". */
  readonly title: string
  readonly type: string
  readonly role: Role
  readonly layer: string
  /** Its middle, in the pixels of its level's own view. */
  readonly at: Point
}

/** What a search and the world view keep of a level, which is far less than the level. */
export interface LevelOutline {
  readonly view: AnyView
  readonly cells: Size
  /** From one column to the next, and one row to the next. */
  readonly pitch: Size
  readonly isDiamond: boolean
  readonly objects: ReadonlyMap<number, ListedObject>
  /** Those that lead to other levels. */
  readonly links: readonly { readonly from: number; readonly to: ObjectAddress }[]
}

export function outlineOfLevel(level: Level, id: string): LevelOutline {
  // A view holds on to the shape that it is given.
  const { width, height, tileWidth, tileHeight, layout, renderOrder } = level
  const view = createView(ownViewOf(level), { width, height, tileWidth, tileHeight, layout, renderOrder })
  const objects = [...objectsById(level).values()].map(({ object, placed }): ListedObject => {
    const { x, y } = view.pixelToWorld(objectCentre(level, object))
    return {
      id: object.id,
      title: describeObject(object),
      type: classOfObject(level, object) ?? '',
      role: roleOfId(level, object.id) ?? 'none',
      layer: placed.layer.name,
      at: { x: x + placed.offset.x, y: y + placed.offset.y },
    }
  })
  return {
    view,
    cells: { width, height },
    pitch: cellPitchOf(level),
    isDiamond: layout.kind === 'isometric',
    objects: new Map(objects.map((object) => [object.id, object])),
    links: linksLeaving(level, id).map(({ from, to }) => ({ from: from.id, to })),
  }
}
