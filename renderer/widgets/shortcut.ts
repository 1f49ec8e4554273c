export const IS_MAC = typeof navigator !== 'undefined' && navigator.userAgent.includes('Mac')

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

const MODIFIERS = ['Mod', 'Ctrl', 'Meta', 'Alt', 'Shift']

const PUNCTUATION_CODES = new Map(
  Object.entries({
    BracketLeft: '[',
    BracketRight: ']',
    Comma: ',',
    Period: '.',
    Slash: '/',
    Semicolon: ';',
    Quote: "'",
    Backquote: '`',
    Backslash: '\\',
    Minus: '-',
    Equal: '=',
  }),
)

const KEY_LABELS = new Map(
  Object.entries({
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
    Escape: 'Esc',
    PageUp: 'Page Up',
    PageDown: 'Page Down',
  }),
)
const MAC_LABELS = new Map(Object.entries({ Mod: '⌘', Ctrl: '⌃', Alt: '⌥', Shift: '⇧', Backspace: '⌫' }))

/** The modifiers and then the key, which may itself be `+`. */
function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/)
}

/** One spelling for each shortcut, whatever the order of its modifiers. */
export function normalShortcut(shortcut: string, mac = IS_MAC): string {
  const parts = partsOf(shortcut).map((part) => (part === 'Ctrl' && !mac ? 'Mod' : part))
  const key = parts.at(-1)!
  return [
    ...MODIFIERS.filter((name) => parts.includes(name)),
    key.length === 1 ? key.toUpperCase() : key,
  ].join('+')
}

/**
 * The shortcuts that a key press may mean, the likeliest first. A Latin letter is taken as typed, wherever the
 * layout puts it. Other alphabets, and the digit row, go by the key's place on the keyboard.
 */
export function shortcutsOfPress(press: KeyPress, mac = IS_MAC): string[] {
  const { key, code, shiftKey } = press
  const held = [press.ctrlKey && 'Ctrl', press.metaKey && (mac ? 'Mod' : 'Meta'), press.altKey && 'Alt']
  const spell = (name: string, shift: boolean): string =>
    normalShortcut([...held, shift && 'Shift', name].filter(Boolean).join('+'), mac)

  const meanings = [spell(key === ' ' ? 'Space' : key, shiftKey)]
  if (/^[a-z]$/i.test(key)) return meanings
  // Shift may be no more than the way to type a symbol, as with `?`.
  if (/^[!-~]$/.test(key) && shiftKey) meanings.push(spell(key, false))
  // So may AltGr, which Windows reports as Ctrl with Alt.
  if (/^[!-/:-~]$/.test(key) && press.ctrlKey && press.altKey) meanings.push(key)
  const isForeign = key === 'Dead' || /^[^ -~]$/u.test(key)
  const byPlace =
    /^Digit(\d)$/.exec(code)?.[1] ??
    (isForeign ? (/^Key(.)$/.exec(code)?.[1] ?? PUNCTUATION_CODES.get(code)) : undefined)
  return byPlace ? [...meanings, spell(byPlace, shiftKey)] : meanings
}

export function keyLabels(shortcut: string, mac = IS_MAC): string[] {
  return partsOf(shortcut).map(
    (part) =>
      (mac ? MAC_LABELS.get(part) : undefined) ?? KEY_LABELS.get(part) ?? (part === 'Mod' ? 'Ctrl' : part),
  )
}

export function shortcutText(shortcut: string, mac = IS_MAC): string {
  return keyLabels(shortcut, mac).join(mac ? '' : '+')
}
