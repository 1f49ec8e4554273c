import { beforeEach, describe, expect, test } from 'vitest'
import { editor } from '../../app/testing/testEditor'
import { shortcutsOfPress, shortcutText } from '../../widgets/shortcut'
import { commandForPress } from './commandForPress'

const KEYS = {
  brush: ['B'],
  eraser: ['E'],
  fill: ['F'],
  sameTile: ['S'],
  mirror: ['M'],
  flipX: ['X'],
  flipY: ['Y'],
  rotate: ['Z'],
  square: ['1'],
  delete: ['Delete', 'Backspace'],
  save: ['Mod+S'],
  undo: ['Mod+Z'],
  redo: ['Shift+Mod+Z', 'Mod+Y'],
  close: ['Mod+W'],
  fit: ['Mod+/'],
  zoomIn: ['Mod++'],
  help: ['?'],
  nudge: ['ArrowUp'],
  finish: ['Enter'],
  smaller: ['['],
}

const command = (id, shortcuts, more = {}) => ({
  id,
  title: id,
  menu: 'Edit',
  section: '',
  shortcuts,
  run() {},
  ...more,
})
const press = (key, code, held = '') => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  shiftKey: held.includes('shift'),
  altKey: held.includes('alt'),
  metaKey: held.includes('meta'),
})
const idFor = (keyPress, focus = 'editor') => commandForPress(editor, keyPress, focus)?.id

const registerCommands = (all) => void (editor.commands.all = all)

beforeEach(() => registerCommands(Object.entries(KEYS).map(([id, shortcuts]) => command(id, shortcuts))))

describe('keyboard layouts', () => {
  test.each([
    ['Russian у on the E key', press('у', 'KeyE'), 'eraser'],
    ['Russian Ctrl+я', press('я', 'KeyZ', 'ctrl'), 'undo'],
    ['Russian х on the bracket key', press('х', 'BracketLeft'), 'smaller'],
    ['Greek Ctrl+Shift+Ζ', press('Ζ', 'KeyZ', 'ctrl shift'), 'redo'],
    ['AZERTY Ctrl+z on the W key', press('z', 'KeyW', 'ctrl'), 'undo'],
    ['AZERTY & on the 1 key', press('&', 'Digit1'), 'square'],
    ['AZERTY 1, typed with Shift', press('1', 'Digit1', 'shift'), 'square'],
    ['AZERTY comma on the M key', press(',', 'KeyM'), undefined],
    ['German Ctrl+/, typed with Shift', press('/', 'Digit7', 'ctrl shift'), 'fit'],
    ['German [, typed with AltGr', press('[', 'Digit8', 'ctrl alt'), 'smaller'],
    ['Caps Lock', press('B', 'KeyB'), 'brush'],
    ['a question mark', press('?', 'Slash', 'shift'), 'help'],
    ['Ctrl and plus', press('+', 'NumpadAdd', 'ctrl'), 'zoomIn'],
  ])('%s', (_, keyPress, id) => expect(idFor(keyPress)).toBe(id))
})

describe('modifiers', () => {
  test.each([
    [press('s', 'KeyS', 'ctrl'), 'save'],
    [press('z', 'KeyZ', 'ctrl'), 'undo'],
    [press('y', 'KeyY', 'ctrl'), 'redo'],
    [press('b', 'KeyB', 'ctrl'), undefined],
    [press('b', 'KeyB', 'alt'), undefined],
    [press('b', 'KeyB', 'meta'), undefined],
    [press('B', 'KeyB', 'shift'), undefined],
  ])('never fire the plain key too: %o', (keyPress, id) => expect(idFor(keyPress)).toBe(id))

  test('Mod is Cmd on a Mac, where Ctrl is a key of its own', () => {
    expect(shortcutsOfPress(press('z', 'KeyZ', 'meta'), true)).toEqual(['Mod+Z'])
    expect(shortcutsOfPress(press('z', 'KeyZ', 'ctrl'), true)).toEqual(['Ctrl+Z'])
    expect(shortcutsOfPress(press('∑', 'KeyW', 'alt'), true)).toContain('Alt+W')
    expect([true, false].map((mac) => shortcutText('Mod+Shift+Z', mac))).toEqual(['⌘⇧Z', 'Ctrl+Shift+Z'])
  })
})

describe('focus', () => {
  test('a text field keeps what is typed and its editing keys, but Save works', () => {
    for (const key of ['b', 'e', 'f', ' ', 'x', 'y', 'z', '1', 'Backspace', 'Delete', 'ArrowUp']) {
      expect(idFor(press(key, ''), 'text')).toBeUndefined()
    }
    expect(idFor(press('z', 'KeyZ', 'ctrl'), 'text')).toBeUndefined()
    expect(idFor(press('я', 'KeyZ', 'ctrl'), 'text')).toBeUndefined()
    expect(idFor(press('s', 'KeyS', 'ctrl'), 'text')).toBe('save')
  })

  test('buttons and lists keep only the keys that they use', () => {
    expect(idFor(press('Enter', 'Enter'), 'button')).toBeUndefined()
    expect(idFor(press('ArrowUp', 'ArrowUp'), 'list')).toBeUndefined()
    expect(idFor(press('e', 'KeyE'), 'list')).toBe('eraser')
  })

  test('nothing fires behind a dialog', () => {
    expect(idFor(press('s', 'KeyS', 'ctrl'), 'overlay')).toBeUndefined()
  })
})

test('of the commands that share a key, the first enabled one runs', () => {
  registerCommands([command('cells', ['Delete'], { enabled: () => false }), command('objects', ['Delete'])])
  expect(idFor(press('Delete', 'Delete'))).toBe('objects')
})

test('a field with nothing typed in it lets Undo and Redo through, and keeps its other keys', () => {
  expect(idFor(press('z', 'KeyZ', 'ctrl'), 'field')).toBe('undo')
  expect(idFor(press('y', 'KeyY', 'ctrl'), 'field')).toBe('redo')
  expect(idFor(press('z', 'KeyZ'), 'field')).toBeUndefined()
  expect(idFor(press('Delete', 'Delete'), 'field')).toBeUndefined()
})
