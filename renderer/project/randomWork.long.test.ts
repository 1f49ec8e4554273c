import './testing/scriptedUser'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addObjectType, changeObjectType, renameObjectType } from '../../shared/edit/objects/objectTypes'
import { contentOf } from '../../shared/formats/tiled/testing/project'
import { allObjects } from '../../shared/level/layerTree'
import { pixelSizeOf } from '../../shared/project/createProject'
import { closeDocument } from '../files/closeDocument'
import { openFile } from '../files/openFile'
import { closeProject } from '../files/project/closeProject'
import { saveProject } from '../files/project/saveProject'
import { showLevel } from '../files/project/showLevel'
import { saveDocument } from '../files/saveDocument'
import { deleteLevels, duplicateLevel, placeLevels, resizeLevel } from './levelActions'
import { answer, openKeep } from './testing/onDisk'
import { script } from './testing/script'

const inTab = (act) => async (editor, entry, n) => {
  await showLevel(editor, entry.id)
  await act(editor, n)
}
const typeOf = (level) => level.objectTypes[0].name

const ACTIONS = {
  rename: inTab((editor, n) =>
    editor.edit('Rename', (level) => renameObjectType(level, typeOf(level), `Type ${n}`)),
  ),
  recolour: inTab((editor, n) =>
    editor.edit('Colour', (level) => changeObjectType(level, typeOf(level), { color: `#0000${10 + n}` })),
  ),
  addType: inTab((editor, n) => editor.edit('Add', (level) => addObjectType(level, `New ${n}`))),
  edit: inTab((editor, n) =>
    editor.edit('Edit', (level) => ({ ...level, backgroundColor: `#0000${10 + n}` })),
  ),
  undo: inTab((editor) => editor.documents.undo()),
  redo: inTab((editor) => editor.documents.redo()),
  save: inTab((editor) => saveDocument(editor, editor.document.id)),
  abandon: inTab((editor) => {
    answer('drop')
    return closeDocument(editor, editor.document.id)
  }),
  undoInWorld: (editor) => editor.project.undo(),
  redoInWorld: (editor) => editor.project.redo(),
  move: (editor, { id }, n) => placeLevels(editor, new Map([[id, { y: 32 * n }]])),
  grow: (editor, entry) =>
    resizeLevel(editor, entry.id, { ...entry, x: entry.x - 32, width: entry.width + 32 }),
  duplicate: (editor, { id, x }) => duplicateLevel(editor, id, { x }),
  delete(editor, { id }) {
    answer('files')
    return editor.project.value.levels.length > 1 && deleteLevels(editor, [id])
  },
}

async function snapshot(editor) {
  const { levels, template } = editor.project.value
  return contentOf({
    levels,
    template,
    loaded: await Promise.all(levels.map(({ id }) => editor.project.load(id))),
  })
}

test("after any work, every level has the project's types, and saving all keeps it as it is", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(2)), {
    minLength: 8,
    maxLength: 16,
  })
  const property = fc.asyncProperty(steps, async (chosen) => {
    const { editor, at } = await openKeep()
    for (const [n, [action, pick]] of chosen.entries()) {
      const { levels } = editor.project.value
      await ACTIONS[action](editor, levels[pick % levels.length], n)
      script.answers.length = 0
      const { template, levels: entries } = editor.project.value
      for (const entry of entries) {
        const level = await editor.project.load(entry.id)
        expect(contentOf(level.objectTypes)).toEqual(contentOf(template.objectTypes))
        expect(allObjects(level)[0].className).toBe(typeOf(template))
        expect(entry).toMatchObject(pixelSizeOf(level))
        expect([32, 160]).toContain(entry.x + allObjects(level)[0].x)
      }
    }
    expect(await saveProject(editor)).toBe(true)
    const before = await snapshot(editor)
    expect(await closeProject(editor)).toBe(true)
    await openFile(editor, at('keep.belfry-project'))
    expect(await snapshot(editor)).toEqual(before)
  })
  await fc.assert(property, { numRuns: Number(process.env.BELFRY_RUNS ?? 8) })
}, 3_600_000)
