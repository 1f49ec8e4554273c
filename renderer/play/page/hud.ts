import type { Images } from '../../../shared/draw/bitmap'
import { hasArt, tileBitmap } from '../../../shared/draw/tileBitmap'
import { clockText, exactClockText } from '../../../shared/play/session/clockText'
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

export const mayMove = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches

export function fadeIn(element: HTMLElement): void {
  if (mayMove()) element.animate({ opacity: [0, 1] }, FADE_MS)
}

export const openDialog = (): HTMLDialogElement | null => document.querySelector('dialog[open]')

export function showBest(seconds: number | undefined): void {
  for (const line of document.querySelectorAll('.best'))
    line.textContent = seconds === undefined ? '' : `Best time ${exactClockText(seconds)}`
}

export function showMuted(isMuted: boolean): void {
  document.getElementById('mute')!.ariaPressed = String(isMuted)
}

/** Says whether the player wants to start again. */
function askToRestart(dialog: HTMLDialogElement): Promise<boolean> {
  dialog.returnValue = ''
  dialog.showModal()
  return new Promise((answer) =>
    dialog.addEventListener('close', () => answer(dialog.returnValue === 'again'), { once: true }),
  )
}

export function showPause(): Promise<boolean> {
  return askToRestart(document.querySelector('dialog#paused')!)
}

export function showFinish(
  { collected, coins, score, seconds }: PlaySession,
  isBest: boolean,
): Promise<boolean> {
  const dialog = document.querySelector<HTMLDialogElement>('dialog#finish')!
  const haul = coins > 0 ? `${collected} of ${coins} coins · ${score} points · ` : ''
  showText('summary', haul + exactClockText(seconds))
  dialog.classList.toggle('record', isBest)
  const answer = askToRestart(dialog)
  // On a button, the jump that reached the exit would press it.
  dialog.focus()
  return answer
}
