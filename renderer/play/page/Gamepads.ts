import { DASH, DOWN, JUMP, LEFT, RIGHT, UP, type Keys } from '../../../shared/play/keys'
import { gamepadKeys, pressesStart } from '../../../shared/play/session/gamepadKeys'
import { connectedPads } from '../../runtime/connectedPads'
import { openDialog } from './hud'
import type { Player } from './listenForInput'

/** The cross moves between a dialog's buttons, and the jump button presses one. */
function steerDialog(dialog: HTMLDialogElement, pressed: Keys): void {
  const buttons = [...dialog.querySelectorAll('button')]
  const at = buttons.findIndex((button) => button === document.activeElement)
  const step = pressed & (LEFT | UP) ? -1 : pressed & (RIGHT | DOWN) ? 1 : 0
  if (pressed & JUMP && at >= 0) buttons[at]!.click()
  // The first press only chooses, so that the jump that reached the exit can't dismiss the result.
  else if (at < 0 && pressed) buttons.at(-1)!.focus()
  else if (step) buttons.at((at + step) % buttons.length)!.focus()
}

/** Gamepads send no events, so they are read on each frame. */
export class Gamepads {
  #keys: Keys = 0
  #start = false

  constructor(private readonly player: Player) {}

  poll(): void {
    const { player } = this
    const pads = connectedPads()
    const keys = pads.reduce((all, pad) => all | gamepadKeys(pad), 0)
    const start = pads.some(pressesStart)
    const [pressed, started] = [keys & ~this.#keys, start && !this.#start]
    this.#keys = keys
    this.#start = start
    if (pressed || started) {
      document.body.classList.add('gamepad')
      player.sounds.wake()
    }
    const dialog = openDialog()
    if (started) player.togglePause()
    else if (dialog) steerDialog(dialog, pressed)
    for (const key of [LEFT, RIGHT, UP, DOWN, JUMP, DASH]) {
      if (!(keys & key)) player.release(`gamepad ${key}`)
      else if (!dialog && (pressed & key || !(key & (JUMP | DASH)))) player.press(`gamepad ${key}`, key)
    }
  }
}
