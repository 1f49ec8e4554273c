import { clockText } from '../../../shared/play/session/clockText'
import type { PlaySession } from '../../../shared/play/session/PlaySession'

const HINT_MS = 5000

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
