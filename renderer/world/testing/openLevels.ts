import { createProject, entryFor } from '../../../shared/project/createProject'
import { editor } from '../../app/testing/testEditor'

/** Opens a project of levels by id, each `[level, place]`, with the first in front and its neighbours loaded. */
export async function openLevels(levels) {
  const listed = Object.entries(levels)
  const entries = listed.map(([id, [level, place]]) =>
    entryFor(level, { id, name: id, x: 0, y: 0, ...place }),
  )
  editor.project.open(createProject({ template: listed[0][1][0], levels: entries }), null)
  for (const [id, [level]] of listed) editor.documents.addParked(id, { ...level, name: id }, null)
  editor.documents.activate(editor.documents.ofLevel(listed[0][0]).id)
  await new Promise((done) => setTimeout(done))
}
