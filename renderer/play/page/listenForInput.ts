import { DASH, DOWN, JUMP, LEFT, RIGHT, UP, type Keys } from '../../../shared/play/keys'
import { keyForCode, type Controls } from '../../../shared/play/session/Controls'

/** How far from the pad's middle a thumb must be to count, as a part of its radius. */
const DEAD_ZONE = 0.3

function arrowsUnder(pad: HTMLElement, { clientX, clientY }: PointerEvent): Keys {
  const { left, top, width } = pad.getBoundingClientRect()
  const [x, y] = [clientX - left, clientY - top].map((offset) => (2 * offset) / width - 1) as [number, number]
  return (
    (x < -DEAD_ZONE ? LEFT : x > DEAD_ZONE ? RIGHT : 0) | (y < -DEAD_ZONE ? UP : y > DEAD_ZONE ? DOWN : 0)
  )
}

function listenToPad(
  pad: HTMLElement,
  controls: () => Controls,
  keysOf: (event: PointerEvent) => Keys,
): void {
  pad.addEventListener('pointerdown', (event) => {
    pad.setPointerCapture(event.pointerId)
    pad.classList.add('held')
    controls().press(pad.id, keysOf(event))
  })
  pad.addEventListener('pointermove', (event) => {
    if (pad.hasPointerCapture(event.pointerId)) controls().press(pad.id, keysOf(event))
  })
  pad.addEventListener('lostpointercapture', () => {
    pad.classList.remove('held')
    controls().release(pad.id)
  })
}

/** Feeds the keyboard and the touch pads to the controls of whichever run is going on. */
export function listenForInput(controls: () => Controls, restart: () => void): void {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return
    const key = keyForCode(event.code)
    if (key) {
      event.preventDefault()
      controls().press(event.code, key)
    } else if (event.code === 'KeyR' && !event.repeat) restart()
  })
  const button = document.getElementById('restart')!
  button.addEventListener('click', () => {
    // Left with the focus, it would be pressed by the next jump.
    button.blur()
    restart()
  })
  addEventListener('keyup', ({ code }) => controls().release(code))
  addEventListener('blur', () => controls().releaseAll())

  const { classList } = document.body
  classList.toggle('touch', matchMedia('(pointer: coarse)').matches)
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && classList.add('touch'))
  const arrows = document.getElementById('arrows')!
  listenToPad(arrows, controls, (event) => arrowsUnder(arrows, event))
  listenToPad(document.getElementById('jump')!, controls, () => JUMP)
  listenToPad(document.getElementById('dash')!, controls, () => DASH)
}
