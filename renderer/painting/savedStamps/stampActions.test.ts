import { expect, test } from 'vitest'
import { stampFromRows } from '../../../shared/edit/paint/paint'
import { box, FLOOR, gridOf, paintBox, sheetTileset, tableOf } from '../../../shared/edit/testing/editing'
import { projectFormatById } from '../../../shared/formats/projectFormats'
import { memoryHost } from '../../../shared/formats/testing/memoryHost'
import { collectBytes } from '../../../shared/joinBytes'
import { FLIP_HORIZONTAL, makeCell } from '../../../shared/level/cell'
import { createLevel } from '../../../shared/level/createLevel'
import { createProject } from '../../../shared/project/createProject'
import { editor } from '../../app/testing/testEditor'
import { brushState, choosePaint } from '../brush'
import { renameStamp, saveStamp, takeStamp } from './stampActions'

async function reopened(project) {
  const [format, path, host] = [projectFormatById('project'), '/game/game.belfry-project', memoryHost()]
  const { content } = await (await format.loadWriter())({ project }, path, host)
  const pieces = [...content].map((piece) =>
    typeof piece === 'string' ? new TextEncoder().encode(piece) : piece,
  )
  return (await (await format.loadReader())({ path, bytes: await collectBytes(pieces) }, host)).project
}

test('a saved stamp comes back from the project’s file, and paints as it did in a level that lacks its tileset', async () => {
  const level = createLevel({ width: 4, height: 2 })
  editor.documents.add(level, null)
  editor.project.open(createProject({ template: level }), null)
  const stamp = stampFromRows(
    [
      [makeCell(5, 1, FLIP_HORIZONTAL), 0],
      [makeCell(5, 2), makeCell(5, 3)],
    ],
    [sheetTileset(5, 'props', 2, 2)],
  )
  choosePaint(editor, stamp)
  await saveStamp(editor)
  await renameStamp(editor, editor.project.value.stamps[0].id, 'Well')
  const [saved] = (await reopened(editor.project.value)).stamps
  expect(saved.level.name).toBe('Well')
  takeStamp(editor, saved)
  const paintedWith = (paint) => tableOf(gridOf(paintBox(level, paint, box(0, 0, 4, 2)), FLOOR))
  expect(paintedWith(editor.get(brushState).stamp)).toEqual(paintedWith(stamp))
  expect(paintedWith(stamp)[1]).not.toContain(0)
})
