import { expect, test } from 'vitest'
import { startingLevel } from '../../../shared/edit/levels/startingLevel'
import { withLinkedThings } from '../../../shared/level/withLinkedThings'
import { withMovers } from '../../../shared/level/withMovers'
import { editor } from '../../app/testing/testEditor'
import { revealTab } from '../../editor/sidebar'
import { heightTool } from '../../heights/heightTool'
import { SELECT_OBJECTS_ID } from '../../objects/objectSettings'
import { selectObjects } from '../../objects/objectWork'
import { placeAtHand } from './placeAtHand'

const levelOf = (kind) => startingLevel(kind, { name: 'New', width: 8, height: 8 })

test.each([
  ['room', 'editing'],
  ['board', 'tactics'],
  ['tower', 'tower'],
  ['platformer', 'platformers'],
])('a new %s has the page %s', (kind, place) => {
  editor.documents.add(levelOf(kind), null)
  expect(placeAtHand(editor)).toBe(place)
})

test('the tool in hand counts for more than an open Problems tab', () => {
  editor.documents.add(levelOf('room'), null)
  revealTab(editor, 'problems')
  expect(placeAtHand(editor)).toBe('play-and-check')
  editor.tools.choose(heightTool.id)
  expect(placeAtHand(editor)).toBe('heights')
})

test('a selected lift or switch has its own page', () => {
  const withLift = withMovers(levelOf('platformer'), [{ material: 'lift', x: 3, y: 3 }])
  editor.documents.add(withLinkedThings(withLift, [{ material: 'switch', x: 5, y: 6 }]), null)
  editor.tools.choose(SELECT_OBJECTS_ID)
  const places = [[], [1], [2]].map((ids) => {
    selectObjects(editor, ids)
    return placeAtHand(editor)
  })
  expect(places).toEqual(['objects', 'moving-things', 'objects#links'])
})
