import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react'
import type { Point } from '../../shared/level/geometry'
import { usePointer } from '../editor/pointer'
import { useStage } from '../editor/stage'
import { PointMenu } from '../widgets/PointMenu'
import { objectMenuItems } from './objectMenu'
import { isObjectTool } from './objectSettings'
import { useObjectWork } from './objectWork'

/** Goes round the panes. With an object tool in hand, a right-click or the Menu key brings the objects' menu. */
export function ObjectMenuArea(props: ComponentProps<'div'>): ReactNode {
  const [at, setAt] = useState<Point | null>(null)

  function open(event: MouseEvent): void {
    const { usedRightClick } = useObjectWork.getState()
    useObjectWork.setState({ usedRightClick: false })
    if (usedRightClick || !isObjectTool() || useStage.getState().playing) return
    event.preventDefault()
    useObjectWork.setState({ menuCell: usePointer.getState().hovered })
    setAt({ x: event.clientX, y: event.clientY })
  }

  function close(): void {
    useObjectWork.setState({ menuCell: null })
    setAt(null)
  }

  return (
    <>
      <div {...props} onContextMenu={open} />
      {at && (
        <PointMenu key={`${at.x} ${at.y}`} label="Objects" at={at} items={objectMenuItems} onClose={close} />
      )}
    </>
  )
}
