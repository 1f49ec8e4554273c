export interface RandomActions {
  /** Numbers from 0 up to 1, used in turn. */
  readonly dice: readonly number[]
  readonly count: number
  /** Controls whose name matches aren't used. */
  readonly avoid: string
}

/** Runs in the page, where it can use nothing from outside itself. Gives what it did, a line an action. */
export async function actAtRandom({ dice, count, avoid }: RandomActions) {
  const KEYS = [
    ...'a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 [ ] = - , . ?'.split(' '),
    ...'Enter Enter Escape Delete Backspace F2 ArrowUp ArrowDown ArrowLeft ArrowRight Home End Space'.split(
      ' ',
    ),
    ...'z z z y y Shift+z a i c c x v v Shift+v d Shift+d Shift+h Shift+l Shift+a , k 0 /'
      .split(' ')
      .map((key) => `Mod+${key}`),
    ...'Alt+ArrowUp Alt+ArrowDown Mod+Shift+ArrowUp Mod+Shift+ArrowDown Shift+s Shift+v Shift+g Alt+g'.split(
      ' ',
    ),
  ]
  const TEXTS = ['', '0', '1', '2', '3', '7', '16', '33', '-2', '0.5', '1e99', 'door', '__proto__', '<b>é']
  const CONTROLS =
    'button, [role^=menuitem], [role=option], [role=treeitem], [role=listbox], [role=slider], input:not([type=color]), textarea'
  let thrown = 0
  const random = () => dice[thrown++ % dice.length]!
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility())
  const nameOf = (element: Element) => element.getAttribute('aria-label') ?? element.textContent.trim()
  let held: { pane: Element; button: number } | null = null

  function spotIn(element: Element, margin = 0) {
    const { left, top, width, height } = element.getBoundingClientRect()
    const along = () => (random() + random()) * (0.5 + margin) - margin
    return { clientX: left + width * along(), clientY: top + height * along() }
  }

  function send(target: Element, type: string, init: PointerEventInit) {
    const base = { bubbles: true, cancelable: true, pointerId: 1, isPrimary: true, pointerType: 'mouse' }
    return target.dispatchEvent(new PointerEvent(type, { ...base, ...init }))
  }

  function press(chord: string) {
    const name = chord.length === 1 ? chord : chord.split('+').at(-1)!
    const code = /^[a-z]$/.test(name) ? `Key${name.toUpperCase()}` : /^\d$/.test(name) ? `Digit${name}` : name
    const mod = navigator.userAgent.includes('Mac') ? 'metaKey' : 'ctrlKey'
    const init = {
      key: name === 'Space' ? ' ' : name,
      code,
      bubbles: true,
      cancelable: true,
      [mod]: chord.includes('Mod+'),
      shiftKey: chord.includes('Shift+'),
      altKey: chord.includes('Alt+'),
    }
    for (const type of ['keydown', 'keyup'])
      (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent(type, init))
    return `key ${chord}`
  }

  function movePointer() {
    const pane = held?.pane ?? pick(all('[role=application]'))
    if (!pane) return press('Escape')
    const init = { ...spotIn(pane, 0.1), shiftKey: random() < 0.1, altKey: random() < 0.05 }
    const type = held ? pick(['pointermove', 'pointermove', 'pointerup', 'pointerup']) : 'pointerdown'
    const button = held?.button ?? pick([0, 0, 0, 0, 0, 0, 1, 2])
    held = type === 'pointerup' || !pane.isConnected ? null : { pane, button }
    send(pane, type, { ...init, button })
    return `${type} ${button} in ${nameOf(pane)}`
  }

  function turnWheel() {
    const pane = pick(all('[role=application]'))
    const init = { deltaY: (random() - 0.5) * 200, ctrlKey: random() < 0.5, bubbles: true, cancelable: true }
    pane?.dispatchEvent(new WheelEvent('wheel', { ...spotIn(pane), ...init }))
    return 'wheel'
  }

  function type(field: HTMLInputElement | HTMLTextAreaElement) {
    const text = pick(TEXTS)
    field.focus()
    field.select()
    // Past React's own setter, or it wouldn't see a change.
    Reflect.set(Object.getPrototypeOf(field), 'value', text, field)
    field.dispatchEvent(new Event('input', { bubbles: true }))
    if (field.role !== 'combobox') field.blur()
    return `type "${text}" in ${nameOf(field)}`
  }

  function workControl(within: ParentNode) {
    const control = pick(
      all(CONTROLS, within).filter(
        (element) => !element.matches(':disabled') && !new RegExp(avoid).test(nameOf(element)),
      ),
    )
    if (!control) return press('Escape')
    if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) return type(control)
    const spot = spotIn(control)
    if (send(control, 'pointerdown', spot) && send(control, 'mousedown', spot)) control.focus()
    for (const name of ['pointerup', 'mouseup', 'click']) send(control, name, { ...spot, detail: 1 })
    return `click ${nameOf(control).slice(0, 40)}`
  }

  function act() {
    const overlay = all('[role=dialog], [role=menu], [data-radix-select-viewport]').at(-1)
    const roll = random()
    if (overlay) {
      const submit = overlay.querySelector<HTMLElement>('[type=submit]')
      if (roll < 0.15 || new RegExp(avoid).test(overlay.querySelector('h2')?.textContent ?? ''))
        return press('Escape')
      if (roll > 0.3 || !submit) return workControl(overlay)
      submit.click()
      return `submit ${nameOf(submit)}`
    }
    if (roll < 0.5) return movePointer()
    if (roll < 0.73) return press(pick(KEYS))
    if (roll < 0.75) return turnWheel()
    if (roll < 0.8) return workControl(all('[role=menubar]')[0] ?? document)
    if (roll < 0.86) return workControl(all('[role=tabpanel]')[0] ?? document)
    return workControl(document)
  }

  const done: string[] = []
  while (done.length < count && !document.body.textContent.includes('Something went wrong')) {
    done.push(act())
    // Several actions share a frame, since drawing takes far longer than they do.
    await new Promise<unknown>((resolve) =>
      done.length % 8 ? resolve(null) : requestAnimationFrame(resolve),
    )
  }
  const { pane, button } = (held as { pane: Element; button: number } | null) ?? {}
  if (pane) send(pane, 'pointerup', { ...spotIn(pane), button })
  return done
}
