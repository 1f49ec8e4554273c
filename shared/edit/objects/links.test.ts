import { describe, expect, test } from 'vitest'
import { levelFromText } from '../../formats/text/levelFromText'
import { roleGrid } from '../../level/cellRoles'
import { ROLE_BIT, ROLES } from '../../level/role'
import { thingsOf } from '../../level/things'
import { withLinkedThings } from '../../level/withLinkedThings'
import { changeLayer } from '../layers/changeLayer'
import { removeObjects } from './changeObjects'
import { liftTile } from './liftTile'
import { canLinkTo, linkObjects, linksOf, withLinks } from './links'
import { copyObjects, duplicateObjects, pasteObjects } from './objectClip'
import { BUILT_IN_TYPES, nameInLevel, objectKinds, withBuiltInType } from './objectKinds'
import { addObjectType, changeObjectType } from './objectTypes'

const ROOM = levelFromText(['......', '.#.A..'])
const inRow = (...materials) =>
  withLinkedThings(
    ROOM,
    materials.map((material, x) => ({ material, x, y: 0 })),
  )
const idsFrom = (level, id) => linksOf(level, id).map(({ value }) => value)
const BY = { x: 0, y: 32 }

describe('a switch', () => {
  const linked = linkObjects(linkObjects(inRow('switch', 'gate', 'gate'), 1, 2), 1, 3)

  test('gains each door that it is pointed at, and loses it the second time', () => {
    expect(thingsOf(linked).find(({ id }) => id === '#1').links).toEqual([{ id: '#2' }, { id: '#3' }])
    expect(idsFrom(linkObjects(linked, 1, 2), 1)).toEqual([3])
  })

  test('links by the property that its type names, and refuses one that holds something else', () => {
    const renamed = changeObjectType(linked, 'Switch', { linkProperty: 'opens' })
    expect(thingsOf(linkObjects(renamed, 1, 3)).find(({ id }) => id === '#1').links).toEqual([{ id: '#3' }])
    const [type, ...others] = renamed.objectTypes
    const properties = [{ name: 'opens', type: 'string', value: 'at noon' }]
    const spoilt = { ...renamed, objectTypes: [{ ...type, properties }, ...others] }
    expect(() => linkObjects(spoilt, 1, 3)).toThrow('“opens” holds something other than links')
  })

  test('can be pointed at all that it works in play', () => {
    expect(ROLES.filter((role) => canLinkTo('switch', role))).toEqual(['wall', 'door', 'lock'])
  })

  test('keeps its links to other levels', () => {
    const abroad = withLinks(linked, 1, [{ type: 'object', value: 2, level: 'cellar' }])
    expect(linksOf(linkObjects(abroad, 1, 2), 1)).toEqual([
      { type: 'object', value: 2, level: 'cellar' },
      { type: 'object', value: 2 },
    ])
  })

  test('that is copied with a door opens the copy, and the doors that were left', () => {
    const { level, ids } = duplicateObjects(linked, [1, 2], BY)
    expect([idsFrom(level, ids[0]), idsFrom(level, 1)]).toEqual([
      [ids[1], 3],
      [2, 3],
    ])
  })

  test('opens a door again that was cut and pasted, and nothing that was left in another level', () => {
    const pasting = { target: 'auto', by: BY }
    const back = pasteObjects(removeObjects(linked, [2]), copyObjects(linked, [2]), {
      ...pasting,
      atHome: true,
    })
    expect([back.ids, idsFrom(back.level, 1)]).toEqual([[2], [2, 3]])
    const away = pasteObjects(ROOM, copyObjects(linked, [1, 3]), { ...pasting, atHome: false })
    expect(idsFrom(away.level, away.ids[0])).toEqual([away.ids[1]])
  })

  test('is never pasted on a layer whose role would override its own', () => {
    const walled = changeLayer(linked, 4, { role: 'wall' })
    const { level, ids } = pasteObjects(walled, copyObjects(linked, [1]), { target: 4, by: BY, atHome: true })
    expect(thingsOf(level).find(({ objectId }) => objectId === ids[0]).role).toBe('switch')
  })
})

describe('a teleport', () => {
  const paired = linkObjects(inRow('teleport', 'teleport', 'teleport'), 1, 2)
  const ways = (level) => [1, 2, 3].map((id) => idsFrom(level, id))

  test('is paired with one that leads nowhere, and leads one way to one that has a partner', () => {
    expect(ways(paired)).toEqual([[2], [1], []])
    expect(ways(linkObjects(paired, 3, 1))).toEqual([[2], [1], [1]])
  })

  test('leaves its old partner free, and takes the place of one that was deleted', () => {
    expect(ways(linkObjects(paired, 1, 3))).toEqual([[3], [], [1]])
    expect(ways(linkObjects(removeObjects(paired, [2]), 3, 1))).toEqual([[3], [], [1]])
  })
})

describe('a tile that is linked to', () => {
  const isGate = (role) => role === 'door' || role === 'wall'

  test('becomes an object with the same place, role and match', () => {
    const { level, id } = liftTile(ROOM, { x: 3, y: 1 }, isGate)
    expect(thingsOf(level)).toMatchObject([
      { objectId: id, role: 'door', match: 'red', cells: [{ x: 3, y: 1 }] },
    ])
  })

  test('keeps the role that its layer gave it, and leaves floor where it was a wall', () => {
    for (const before of [ROOM, changeLayer(levelFromText(['......', '.T....']), 3, { role: 'wall' })]) {
      const { level } = liftTile(before, { x: 1, y: 1 }, isGate)
      expect(roleGrid(level)[7]).toBe(ROLE_BIT.wall | ROLE_BIT.floor)
    }
    expect(liftTile(ROOM, { x: 0, y: 0 }, isGate)).toBeNull()
  })
})

test('a built-in type takes another name where the level has a different type by its own', () => {
  const level = addObjectType(ROOM, 'Switch')
  const name = nameInLevel(level, BUILT_IN_TYPES[0])
  const kinds = objectKinds(withBuiltInType(level, name)).map(({ type }) => [type.name, type.role])
  expect(kinds).toEqual([
    ['Switch', 'none'],
    ['Switch2', 'switch'],
  ])
})
