import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import type { ComponentProps, ReactNode, RefObject } from 'react'
import type { Point, Rect, Size } from '../../shared/level/geometry'
import { useTheme } from '../styles/theme'
import { canvasContext } from '../widgets/canvasContext'
import { classNames } from '../widgets/classNames'
import styles from './tiles.module.css'

interface ScrollCanvasProps extends Omit<ComponentProps<'div'>, 'content' | 'ref'> {
  readonly scroller: RefObject<HTMLDivElement | null>
  readonly content: Size
  /** Called after every render and scroll, in the content's coordinates. */
  readonly draw: (context: CanvasRenderingContext2D, visible: Rect) => void
  readonly onViewSize: (size: Size) => void
  /** Ctrl+wheel or a pinch. What is under the pointer stays there if the content then changes size. */
  readonly onZoom: (direction: 1 | -1) => void
}

/** Wheel travel for one step of zoom: a mouse's notch is more, a pinch's event far less. */
const ZOOM_TRAVEL = 25

export function pointInContent(scroller: HTMLElement, event: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
  const { left, top } = scroller.getBoundingClientRect()
  return { x: event.clientX - left + scroller.scrollLeft, y: event.clientY - top + scroller.scrollTop }
}

/** Scrolls like a large picture, but its canvas only ever holds the part in view. */
export function ScrollCanvas(props: ScrollCanvasProps): ReactNode {
  const { scroller, content, draw, onViewSize, onZoom, className, children, ...rest } = props
  const canvas = useRef<HTMLCanvasElement>(null)
  const [view, setView] = useState<Size>({ width: 0, height: 0 })
  const zooming = useRef<{ share: Point; inView: Point } | null>(null)
  const travel = useRef(0)
  useTheme((theme) => theme.shown)

  const shown = { width: Math.min(view.width, content.width), height: Math.min(view.height, content.height) }
  function paint(): void {
    const { scrollLeft: x, scrollTop: y } = scroller.current!
    const context = canvasContext(canvas.current!, shown)
    context.translate(-Math.round(x), -Math.round(y))
    draw(context, { x, y, ...shown })
  }

  const resized = useEffectEvent((size: Size) => {
    setView(size)
    onViewSize(size)
  })
  const wheeled = useEffectEvent((event: WheelEvent, element: HTMLElement) => {
    if (!event.ctrlKey && !event.metaKey) return
    event.preventDefault()
    travel.current += event.deltaY
    if (Math.abs(travel.current) < ZOOM_TRAVEL) return
    const { x, y } = pointInContent(element, event)
    zooming.current = {
      share: { x: x / content.width, y: y / content.height },
      inView: { x: x - element.scrollLeft, y: y - element.scrollTop },
    }
    onZoom(travel.current < 0 ? 1 : -1)
    travel.current = 0
  })

  useEffect(() => {
    const element = scroller.current!
    const observer = new ResizeObserver(() =>
      resized({ width: element.clientWidth, height: element.clientHeight }),
    )
    // React's own wheel listener is passive, and so can't stop the page from zooming.
    const onWheel = (event: WheelEvent): void => wheeled(event, element)
    observer.observe(element)
    element.addEventListener('wheel', onWheel, { passive: false })
    return () => {
      observer.disconnect()
      element.removeEventListener('wheel', onWheel)
    }
  }, [scroller])

  useLayoutEffect(() => {
    if (!zooming.current) return
    const { share, inView } = zooming.current
    scroller.current!.scrollTo(share.x * content.width - inView.x, share.y * content.height - inView.y)
    zooming.current = null
  }, [scroller, content.width, content.height])

  useLayoutEffect(paint)

  return (
    <div ref={scroller} className={classNames(styles.scroller, className)} onScroll={paint} {...rest}>
      <div style={{ width: content.width, height: content.height }}>
        <canvas ref={canvas} className={styles.canvas} style={shown} />
      </div>
      {children}
    </div>
  )
}
