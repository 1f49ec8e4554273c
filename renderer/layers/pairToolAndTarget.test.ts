import { beforeEach, expect, test } from 'vitest'
import { addLayer } from '../../shared/edit/layers/addLayer'
import { placeAtTop } from '../../shared/edit/layers/layerPlace'
import { WALLS } from '../../shared/edit/testing/editing'
import { createLevel } from '../../shared/level/createLevel'
import { activeTool } from '../app/testing/toolDriver'
import { chooseTool } from '../editor/activeTool'
import { activeDocument, addDocument } from '../editor/documents/documents'
import { pairToolAndTarget } from './pairToolAndTarget'

const OBJECTS = 4
const pair = () => [activeTool().id, activeDocument().target]

beforeEach(() => {
  const level = createLevel({ width: 4, height: 4 })
  addDocument(addLayer(level, 'objects', placeAtTop(level, null)), null)
})

test('choosing a layer takes up a tool that works on it', () => {
  chooseTool('fill')
  pairToolAndTarget(OBJECTS)
  expect(pair()).toEqual(['selectObjects', OBJECTS])
  pairToolAndTarget(WALLS)
  expect(pair()).toEqual(['fill', WALLS])
})

test('a cell tool goes back to the layer that was painted on last', () => {
  pairToolAndTarget(WALLS)
  pairToolAndTarget(OBJECTS)
  chooseTool('placeObject')
  expect(pair()).toEqual(['placeObject', OBJECTS])
  chooseTool('eraser')
  expect(pair()).toEqual(['eraser', WALLS])
})
