import type { Images } from '../../../shared/draw/bitmap'
import { hasArt, tileBitmap } from '../../../shared/draw/tileBitmap'
import { clockText } from '../../../shared/play/session/clockText'
import { labelOfHeld, type Held } from '../../../shared/play/session/heldItems'
import type { PlaySession } from '../../../shared/play/session/PlaySession'
import { toCanvas } from '../../widgets/toCanvas'

const HINT_MS = 5000
const FADE_MS = 300

let hintTimer: ReturnType<typeof setTimeout> | undefined

export function showText(id: string, text: string): void {
  const element = document.getElementById(id)!
  if (element.textContent !== text) element.textContent = text
}

export function showHint(text: string, milliseconds = HINT_MS): void {
  const { classList } = document.getElementById('hint')!
  showText('hint', text)
  classList.remove('gone')
  clearTimeout(hintTimer)
  if (Number.isFinite(milliseconds)) hintTimer = setTimeout(() => classList.add('gone'), milliseconds)
}

export function showTally({ collected, coins, score, seconds }: PlaySession): void {
  showText('coins', `${collected} / ${coins}`)
  showText('score', String(score))
  showText('time', clockText(seconds))
}

export function showHeld(items: readonly Held[], images: Images): void {
  const chips = items.map((item) => {
    const chip = document.createElement('li')
    const art = tileBitmap(item.level, images, item.look)
    // A page has no art for what was hidden.
    const isDrawn = hasArt(item.level, images, item.look) && art.pixels.some(Boolean)
    chip.append(...(isDrawn ? [toCanvas({ ...art, pixels: art.pixels.slice() })] : []), labelOfHeld(item))
    return chip
  })
  document.getElementById('held')!.replaceChildren(...chips)
}

export function fadeIn(element: HTMLElement): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element.animate({ opacity: [0, 1] }, FADE_MS)
}

/** Says whether the player wants to start again. */
export function showFinish({ collected, coins, score, seconds }: PlaySession): Promise<boolean> {
  const dialog = document.querySelector('dialog')!
  const haul = coins > 0 ? `${collected} of ${coins} coins · ${score} points · ` : ''
  showText('summary', haul + clockText(seconds))
  dialog.returnValue = ''
  dialog.showModal()
  // On a button, the jump that reached the exit would press it.
  dialog.focus()
  return new Promise((answer) =>
    dialog.addEventListener('close', () => answer(dialog.returnValue === 'again'), { once: true }),
  )
}
