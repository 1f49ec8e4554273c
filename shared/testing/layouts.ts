const staggers = ['x', 'y'].flatMap((staggerAxis) =>
  ['odd', 'even'].map((staggerIndex) => ({ staggerAxis, staggerIndex })),
)

/** Every layout that a level can have, with sides that suit tiles of 16 px and more. */
export const layouts = [
  { kind: 'orthogonal' },
  { kind: 'isometric' },
  ...staggers.map((stagger) => ({ kind: 'staggered', ...stagger })),
  ...staggers.map((stagger) => ({ kind: 'hexagonal', sideLength: 8, ...stagger })),
]
