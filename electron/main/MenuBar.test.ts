import { expect, test } from 'vitest'
import { readyShell } from './testing/runShell'

const item = (id, shortcut, more = {}) => ({ id, title: id, shortcut, enabled: true, ...more })
const menus = [
  { title: 'File', sections: [[item('Save & go', 'Mod+S')]] },
  { title: 'Edit', sections: [[item('undo', 'Mod+Z')], [item('brush', 'B', { checked: true })]] },
  { title: 'View', sections: [[item('up', 'Mod+Shift+ArrowUp'), item('in', 'Mod++')]] },
  { title: 'Help', sections: [[item('keys', '?')]] },
]

async function shown(platform, typing = false) {
  const shell = await readyShell({ platform })
  await shell.call('setMenu', { menus, typing })
  const itemsOf = (title) => shell.state.menu.find(({ label }) => label === title).submenu
  return { ...shell, itemsOf }
}

test("Electron's default menu is gone before the page has loaded", async () => {
  const { state } = await readyShell({ platform: 'linux' })
  expect(state.menu.map(({ label }) => label)).toEqual(['File', 'Edit'])
})

test('items show their keys without binding them, and a click reaches the page', async () => {
  const { itemsOf, events } = await shown('linux')
  expect(itemsOf('File')).toMatchObject([{ label: 'Save && go' }, { type: 'separator' }, { role: 'quit' }])
  expect(itemsOf('Edit')).toMatchObject([
    { accelerator: 'CommandOrControl+Z', registerAccelerator: false },
    { type: 'separator' },
    { accelerator: 'B', registerAccelerator: false, type: 'checkbox', checked: true },
  ])
  expect(itemsOf('View')[1].accelerator).toBe('CommandOrControl+Plus')
  itemsOf('Edit')[0].click()
  expect(events).toEqual([{ type: 'command', id: 'undo' }])
})

test('macOS has its own menus, and binds no key that could be typed', async () => {
  const { itemsOf, state } = await shown('darwin')
  expect(state.menu.map(({ role }) => role).filter(Boolean)).toEqual(['appMenu', 'windowMenu', 'help'])
  expect(itemsOf('Edit').map(({ accelerator }) => accelerator)).toEqual([
    'CommandOrControl+Z',
    undefined,
    undefined,
  ])
})

test('in a text field, the Edit menu edits text', async () => {
  const { itemsOf } = await shown('darwin', true)
  const roles = itemsOf('Edit').flatMap(({ role }) => role ?? [])
  expect(roles).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'])
})

test('on macOS, no command comes back to the menus until the file dialog has closed', async () => {
  const { call, electron, itemsOf } = await shown('darwin')
  let firstDuringDialog
  electron.dialog.showOpenDialog = async () => {
    await call('setMenu', { menus: [{ title: 'Edit', sections: [[item('newer', 'Mod+Z')]] }], typing: false })
    firstDuringDialog = itemsOf('Edit')[0]
    return { canceled: true, filePaths: [] }
  }
  await call('chooseToOpen', { title: 'Open', filters: [] })
  expect(firstDuringDialog).toEqual({ role: 'undo' })
  expect(itemsOf('Edit')[0].id).toBe('newer')
})
