/** Where the four quarters of a level of 12 × 12 lie, in cells. */
export const QUARTERS = [
  { x: 0, y: 0, width: 5, height: 7 },
  { x: 5, y: 0, width: 7, height: 7 },
  { x: 0, y: 7, width: 5, height: 5 },
  { x: 5, y: 7, width: 7, height: 5 },
]

/** The other three quarters, as one of them sees them. */
export function quartersAround(levels, own) {
  const offsetOf = ({ x, y }, { tileWidth, tileHeight }) => ({
    x: (x - QUARTERS[own].x) * tileWidth,
    y: (y - QUARTERS[own].y) * tileHeight,
  })
  return levels.flatMap((level, i) => (i === own ? [] : [{ level, offset: offsetOf(QUARTERS[i], level) }]))
}
