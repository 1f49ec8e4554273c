import { boardKindOf, type Board } from '../../shared/edit/levels/boards'

const CELLS = {
  square: 'squares',
  isometric: 'diamonds',
  staggered: 'diamonds',
  pointy: 'pointy hexagons',
  flat: 'flat hexagons',
}

export function describeBoard({ layout, tileWidth, tileHeight }: Board): string {
  const side = layout.kind === 'hexagonal' ? `, with sides of ${layout.sideLength}` : ''
  return `${CELLS[boardKindOf(layout)]} of ${tileWidth} × ${tileHeight} px${side}`
}
