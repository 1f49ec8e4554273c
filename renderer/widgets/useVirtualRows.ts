import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual'

/** For a list that renders only its rows in sight, and `overscan` more at each end. */
export function useVirtualRows(
  count: number,
  rowHeight: number,
  getScrollElement: () => HTMLElement | null,
  overscan = 8,
): Virtualizer<HTMLElement, Element> {
  // oxlint-disable-next-line react/incompatible-library -- That concerns the React Compiler, which isn't in use.
  return useVirtualizer({ count, getScrollElement, estimateSize: () => rowHeight, overscan })
}
