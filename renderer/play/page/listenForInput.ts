import { DASH, DOWN, JUMP, LEFT, RIGHT, UP, type Keys } from '../../../shared/play/keys'
import { keyForCode } from '../../../shared/play/session/Controls'
import { openDialog } from './hud'
import type { Sounds } from './Sounds'

/** What the player can do to whichever run is going on. */
export interface Player {
  readonly sounds: Sounds
  /** Any key of the game leaves the title too. */
  press(source: string, key: Keys): void
  release(source: string): void
  begin(): void
  restart(): void
  /** On the title, it begins. */
  togglePause(): void
  /** The window has lost the player's attention. */
  leave(): void
  toggleMute(): void
}

/** How far from the pad's middle a thumb must be to count, as a part of its radius. */
const DEAD_ZONE = 0.3

function arrowsUnder(pad: HTMLElement, { clientX, clientY }: PointerEvent): Keys {
  const { left, top, width } = pad.getBoundingClientRect()
  const [x, y] = [clientX - left, clientY - top].map((offset) => (2 * offset) / width - 1) as [number, number]
  return (
    (x < -DEAD_ZONE ? LEFT : x > DEAD_ZONE ? RIGHT : 0) | (y < -DEAD_ZONE ? UP : y > DEAD_ZONE ? DOWN : 0)
  )
}

function listenToPad(pad: HTMLElement, player: Player, keysOf: (event: PointerEvent) => Keys): void {
  pad.addEventListener('pointerdown', (event) => {
    pad.setPointerCapture(event.pointerId)
    pad.classList.add('held')
    player.press(pad.id, keysOf(event))
  })
  pad.addEventListener('pointermove', (event) => {
    if (pad.hasPointerCapture(event.pointerId)) player.press(pad.id, keysOf(event))
  })
  pad.addEventListener('lostpointercapture', () => {
    pad.classList.remove('held')
    player.release(pad.id)
  })
}

function onKey(player: Player, event: KeyboardEvent): void {
  const { code, repeat } = event
  if (event.ctrlKey || event.metaKey || event.altKey) return
  if (code === 'KeyM' && !repeat) player.toggleMute()
  if (code === 'KeyP' && !repeat) return player.togglePause()
  if (openDialog()) return
  const isOnButton = event.target instanceof HTMLButtonElement
  if (isOnButton && (code === 'Space' || code === 'Enter')) return
  const key = keyForCode(code)
  // Escape would go on to close the dialog that it opens.
  if (key || code === 'Escape') event.preventDefault()
  if (key) player.press(code, key)
  else if (repeat) return
  else if (code === 'KeyR') player.restart()
  else if (code === 'Escape') player.togglePause()
  else if (code === 'Enter') player.begin()
}

/** Listens to the keyboard, the buttons and the touch pads. */
export function listenForInput(player: Player): void {
  addEventListener('keydown', (event) => onKey(player, event))
  const actions = { play: 'begin', restart: 'restart', pause: 'togglePause', mute: 'toggleMute' } as const
  for (const [id, action] of Object.entries(actions)) {
    const button = document.getElementById(id)!
    button.addEventListener('click', () => {
      // Left with the focus, it would be pressed by the next jump.
      button.blur()
      player[action]()
    })
  }
  for (const type of ['keydown', 'pointerup', 'click']) addEventListener(type, () => player.sounds.wake())
  addEventListener('keyup', ({ code }) => player.release(code))
  addEventListener('blur', () => player.leave())

  const { classList } = document.body
  classList.toggle('touch', matchMedia('(pointer: coarse)').matches)
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && classList.add('touch'))
  const arrows = document.getElementById('arrows')!
  listenToPad(arrows, player, (event) => arrowsUnder(arrows, event))
  listenToPad(document.getElementById('jump')!, player, () => JUMP)
  listenToPad(document.getElementById('dash')!, player, () => DASH)
}
