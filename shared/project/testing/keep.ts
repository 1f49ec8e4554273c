import { changeObjectType } from '../../edit/objects/objectTypes'
import { templateWith } from '../../edit/project/admitLevel'
import { emptyTemplateFrom } from '../../edit/project/templateFrom'
import { allObjects, mapObjects } from '../../level/layerTree'
import { withLinkedThings } from '../../level/withLinkedThings'
import { levelFromRows } from '../../testing/levelFromRows'
import { createProject, entryFor } from '../createProject'

export const linkOf = (level) => allObjects(level)[0].properties[0]

export const linkedTo = (level, id, object = 1) =>
  mapObjects(level, (each) => ({
    ...each,
    properties: [{ name: 'link', type: 'object', value: object, level: id }],
  }))

function floor(name, rows) {
  const level = withLinkedThings(levelFromRows(rows, { name }), [{ material: 'teleport', x: 1, y: 1 }])
  return changeObjectType(level, 'Teleport', { color: '#112233' })
}

/** Three levels with a Teleport each. Hall and Yard touch, and Hall's teleport leads down to Cellar's. */
export function keep() {
  const hall = linkedTo(floor('Hall', ['####', '@...', '####']), 'cellar')
  const yard = floor('Yard', ['####', '...#', '####'])
  const cellar = floor('Cellar', ['####', '#.>#', '####'])
  const project = createProject({
    name: 'Keep',
    template: templateWith(emptyTemplateFrom(hall), hall),
    levels: [
      entryFor(hall, { id: 'hall', x: 0, y: 0 }),
      entryFor(yard, { id: 'yard', x: 128, y: 0 }),
      entryFor(cellar, { id: 'cellar', x: 0, y: 0, depth: -1 }),
    ],
  })
  const levels = new Map(Object.entries({ hall, yard, cellar }))
  return { project, levels, readLevel: async (id) => levels.get(id) }
}
