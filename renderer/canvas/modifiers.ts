import type { ToolPointer } from '../editor/toolPointer'

type Keys = Pick<MouseEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>

export type Modifiers = Pick<ToolPointer, 'shift' | 'alt' | 'mod'>

export function modifiersOf({ shiftKey, altKey, ctrlKey, metaKey }: Keys): Modifiers {
  return { shift: shiftKey, alt: altKey, mod: ctrlKey || metaKey }
}
