import { expect, test } from 'vitest'
import { hintOfName } from './roleWords'

test.each([
  ['MovingPlatform', 'lift'],
  ['elevators', 'lift'],
  ['crumbling_block', 'crumble'],
  ['Disappearing platforms', 'blink'],
  ['Ice', 'slippery'],
  ['ice_wall', 'wall'],
  ['conveyor-left', 'conveyLeft'],
  ['ConveyorBelt', 'conveyRight'],
  ['Tunnel', 'tunnel'],
  ['tunnel wall', 'wall'],
  ['elevator shadow', 'none'],
])('“%s” suggests %s in a platform level', (name, role) => {
  expect(hintOfName(name, 'platform').role).toBe(role)
})

test('a walk level has no use for a lift', () => {
  expect(hintOfName('elevator', 'walk')).toBeUndefined()
})
