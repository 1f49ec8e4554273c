import { expect, test } from 'vitest'
import { createLevel, DEFAULT_TOWER_COLORS } from '../../shared/level/createLevel'
import { editor } from '../app/testing/testEditor'
import { setPaneCount, showFirstViews, shownViews, showView } from './panes'

const TOWER = { wrap: true, mode: 'platform', towerColors: DEFAULT_TOWER_COLORS }

function open(settings) {
  editor.documents.add(createLevel({ width: 8, height: 8, ...settings }), null)
  showFirstViews(editor, editor.level)
}

test.each([
  ['a tower', TOWER, ['tower', 'square']],
  ['a platformer', { mode: 'platform' }, ['square', 'tower']],
  ['a room', {}, ['square', 'iso']],
  ['an isometric map', { layout: { kind: 'isometric' } }, ['iso', 'square']],
  ['a board with six neighbours', { neighbours: 6 }, ['square', 'hex']],
])('%s has the two panes that suit it, also after a tower', (_, settings, views) => {
  open(TOWER)
  open(settings)
  setPaneCount(editor, 2)
  expect(shownViews(editor)).toEqual(views)
})

test('a second pane that suits the next level stays', () => {
  open({})
  setPaneCount(editor, 2)
  showView(editor, 'iso')
  showView(editor, 'hex')
  open({})
  expect(shownViews(editor)).toEqual(['square', 'hex'])
})

test('beside the Tower view of any level stands Square', () => {
  open({})
  showView(editor, 'tower')
  setPaneCount(editor, 2)
  expect(shownViews(editor)).toEqual(['tower', 'square'])
})
