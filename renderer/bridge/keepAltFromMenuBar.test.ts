import { expect, test } from 'vitest'
import { keepAltFromMenuBar } from './keepAltFromMenuBar'

const ALT = ['keydown', { key: 'Alt' }]
const ALT_REPEAT = ['keydown', { key: 'Alt', repeat: true }]
const PRESS = ['pointerdown', { buttons: 1 }]
const RELEASE = ['pointerup', { buttons: 0 }]

test.each([
  ['a tap', [ALT, ['pointermove', { buttons: 0 }]], true],
  ['a tap that follows a drag', [ALT, PRESS, RELEASE, ['keyup', { key: 'Alt' }], ALT], true],
  ['a drag', [ALT, PRESS, RELEASE, ALT_REPEAT], false],
  ['a tap during a drag', [PRESS, ALT], false],
  ['a turn of the wheel', [ALT, ['wheel', {}]], false],
  ['a shortcut', [ALT, ['keydown', { key: 'ArrowUp' }]], false],
])('whether releasing Alt reaches the menu bar after %s', (_, events, reaches) => {
  const page = new EventTarget()
  const send = (type, fields) =>
    page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields))
  keepAltFromMenuBar(page)
  for (const [type, fields] of events) send(type, fields)
  expect(send('keyup', { key: 'Alt' })).toBe(reaches)
})
