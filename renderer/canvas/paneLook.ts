import type { Look } from '../../shared/draw/look'
import { parseColor, type Pixel } from '../../shared/draw/pixel'
import { remembered } from '../../shared/level/remembered'
import { ceilingOf } from '../editor/cutaway'
import type { Editor } from '../editor/Editor'
import { gridInHand } from '../editor/gridInHand'
import { panesState } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { useTheme } from '../styles/theme'
import { parallaxLook } from './parallaxLook'

let colors: { theme: string; background: Pixel; board: Pixel } | null = null
let look: Look | null = null

export function themeColors(): { background: Pixel; board: Pixel } {
  const theme = useTheme.getState().shown
  if (colors?.theme !== theme) {
    const token = (name: string): Pixel =>
      parseColor(getComputedStyle(document.documentElement).getPropertyValue(name).trim())
    colors = { theme, background: token('--canvas'), board: token('--canvas-board') }
  }
  return colors
}

/** The same object for as long as nothing in it changes, which is what keeps the panes' caches. */
export function paneLook(editor: Editor): Look {
  const { grid, repeats, dimOthers, contours, heightNumbers } = editor.get(panesState)
  const { wash, playing } = editor.get(playEffectsState)
  const { target } = editor.document
  const { background, board } = themeColors()
  const next: Look = {
    background,
    board,
    grid: grid && !playing ? 1 : 0,
    gridCells: gridInHand(editor.document),
    repeats,
    contours: contours && !playing,
    heightNumbers: heightNumbers && !playing,
    pixelRatio: devicePixelRatio,
    focusLayer: dimOthers && target !== 'auto' && !playing ? target : undefined,
    wash: wash ?? undefined,
    ceiling: ceilingOf(editor),
    ...parallaxLook(editor, look),
  }
  const last = look
  if (last && (Object.keys(next) as (keyof Look)[]).every((key) => next[key] === last[key])) return last
  return (look = next)
}

const halved = remembered<Look, Look>()

/** For a picture at half the display's density, so that its marks keep their size. */
export function halvedLook(whole: Look): Look {
  return halved(whole, [], () => ({ ...whole, pixelRatio: devicePixelRatio / 2 }))
}
