import { beforeEach, expect, test } from 'vitest'
import { addLayer } from '../../shared/edit/layers/addLayer'
import { placeAtTop } from '../../shared/edit/layers/layerPlace'
import { WALLS } from '../../shared/edit/testing/editing'
import { createLevel } from '../../shared/level/createLevel'
import { editor } from '../app/testing/testEditor'
import { activeTool } from '../app/testing/toolDriver'

const OBJECTS = 4
const pair = () => [activeTool().id, editor.document.target]

beforeEach(() => {
  const level = createLevel({ width: 4, height: 4 })
  editor.documents.add(addLayer(level, 'objects', placeAtTop(level, null)), null)
})

test('choosing a layer takes up a tool that works on it', () => {
  editor.tools.choose('fill')
  editor.tools.chooseTarget(OBJECTS)
  expect(pair()).toEqual(['selectObjects', OBJECTS])
  editor.tools.chooseTarget(WALLS)
  expect(pair()).toEqual(['fill', WALLS])
})

test('a cell tool goes back to the layer that was painted on last', () => {
  editor.tools.chooseTarget(WALLS)
  editor.tools.chooseTarget(OBJECTS)
  editor.tools.choose('placeObject')
  expect(pair()).toEqual(['placeObject', OBJECTS])
  editor.tools.choose('eraser')
  expect(pair()).toEqual(['eraser', WALLS])
})
