import { DASH, DOWN, JUMP, LEFT, RIGHT, UP } from '../../shared/play/keys'
import { keyForCode } from '../../shared/play/session/Controls'
import { gamepadKeys } from '../../shared/play/session/gamepadKeys'
import { connectedPads } from './connectedPads'
import type { Engine } from './Engine'

/** Keys and gamepads go to the canvas that has the focus, so the rest of its page keeps them, and other games too. */
export function listenToPlayer(game: Engine, canvas: HTMLCanvasElement): void {
  const { signal } = game
  const held = new Set<string>()
  function press(source: string, key: number): void {
    // A jump mustn't be saved up for the end of a pause.
    if (game.paused) return
    held.add(source)
    game.session.controls.press(source, key)
  }
  function release(source: string): void {
    held.delete(source)
    game.session.controls.release(source)
  }
  function onKeyDown(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey || event.altKey ? 0 : keyForCode(event.code)
    if (!key) return
    event.preventDefault()
    press(event.code, key)
  }
  function onPointerDown({ offsetX, offsetY, button }: PointerEvent): void {
    if (game.paused || button !== 0) return
    const { paddingLeft, paddingTop } = getComputedStyle(canvas)
    const cell = game.cellAt({ x: offsetX - parseFloat(paddingLeft), y: offsetY - parseFloat(paddingTop) })
    if (cell) game.walkTo(cell)
  }

  canvas.addEventListener('keydown', onKeyDown, { signal })
  canvas.addEventListener('keyup', ({ code }) => release(code), { signal })
  canvas.addEventListener('blur', () => held.forEach(release), { signal })
  canvas.addEventListener('pointerdown', onPointerDown, { signal })
  game.on('frame', () => {
    const pads = canvas.matches(':focus') ? connectedPads() : []
    const keys = pads.reduce((all, pad) => all | gamepadKeys(pad), 0)
    for (const key of [LEFT, RIGHT, UP, DOWN, JUMP, DASH]) {
      if (keys & key) press(`gamepad ${key}`, key)
      else release(`gamepad ${key}`)
    }
  })
  if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0
  const { activeElement, body } = canvas.ownerDocument
  if (activeElement === body) canvas.focus({ preventScroll: true, focusVisible: false })
}
