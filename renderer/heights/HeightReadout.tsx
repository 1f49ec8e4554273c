import { Mountain } from 'lucide-react'
import type { ReactNode } from 'react'
import { heightAt, isFlat } from '../../shared/level/heights'
import { pointerState } from '../editor/pointer'
import { useEditorState, useLevel } from '../editor/useEditor'

/** The height under the pointer, in a level that has heights. */
export function HeightReadout({ className }: { readonly className?: string }): ReactNode {
  const level = useLevel((now) => (isFlat(now) ? null : now))
  const height = useEditorState(
    pointerState,
    ({ hovered }) => level && hovered && heightAt(level, hovered.x, hovered.y),
  )
  if (!level) return null
  return (
    <span className={className}>
      <Mountain size={13} />
      <output aria-label="Ground under the pointer">{height ?? '–'}</output>
    </span>
  )
}
