import type { Menu } from '../../shared/bridge/methods'
import { bridge, onShellEvent, session } from './bridge'
import { keepAltFromMenuBar } from './keepAltFromMenuBar'

const TEXT_FIELD = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])'

/**
 * Keeps Electron's menu bar in step with `describe`, and runs what is chosen in it.
 * Gives the function to call when the menus may have changed. Does nothing in a browser.
 */
export function showNativeMenu(describe: () => readonly Menu[], run: (id: string) => void): () => void {
  if (session().shell !== 'electron') return () => {}
  let shown = ''
  let timer: ReturnType<typeof setTimeout> | undefined

  function send(): void {
    timer = undefined
    const menu = { menus: describe(), typing: document.activeElement?.matches(TEXT_FIELD) ?? false }
    const description = JSON.stringify(menu)
    if (description !== shown) void bridge.setMenu(menu)
    shown = description
  }
  const refresh = (): void => void (timer ??= setTimeout(send, 50))

  onShellEvent('command', ({ id }) => {
    // A click has already flipped the item's tick, whether or not the command does.
    shown = ''
    refresh()
    run(id)
  })
  for (const type of ['focusin', 'focusout', 'pointerup', 'keyup']) addEventListener(type, refresh, true)
  keepAltFromMenuBar(window)
  send()
  return refresh
}
