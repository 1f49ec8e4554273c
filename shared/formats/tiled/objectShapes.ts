import type { Point } from '../../level/geometry'
import type { ObjectShape, TextStyle } from '../../level/levelObject'
import { element, isList, isRecord, TEXT, unless, type Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { jsonValue } from './document/values'

function readPoints(file: TiledFile, at: Element): Point[] {
  const points = jsonValue(at, 'points', at.attributes.get('points') ?? '')
  const fail = (): never => file.fail(at, `the ${at.tag}'s points should be pairs of numbers`)
  return (isList(points) ? points : fail()).map((point) => {
    const { x, y } = isRecord(point) ? point : fail()
    return Number.isFinite(x) && Number.isFinite(y) ? { x: Number(x) + 0, y: Number(y) + 0 } : fail()
  })
}

function readTextStyle(file: TiledFile, at: Element): TextStyle {
  return {
    fontFamily: file.text(at, 'fontfamily') || 'sans-serif',
    pixelSize: file.number(at, 'pixelsize', 16),
    color: file.color(at, 'color') ?? '#000000',
    wrap: file.flag(at, 'wrap'),
    bold: file.flag(at, 'bold'),
    italic: file.flag(at, 'italic'),
    underline: file.flag(at, 'underline'),
    strikeout: file.flag(at, 'strikeout'),
    horizontalAlign: file.choice(at, 'halign', ['center', 'right', 'justify']) ?? 'left',
    verticalAlign: file.choice(at, 'valign', ['center', 'bottom']) ?? 'top',
  }
}

/** The shape that one of an object's children gives it. Rectangles and tiles have no such child. */
export function readShape(file: TiledFile, object: Element): ObjectShape | undefined {
  for (const child of object.children) {
    const shape = child.tag
    if (shape === 'ellipse' || shape === 'point' || shape === 'capsule') return { shape }
    if (shape === 'polygon' || shape === 'polyline') return { shape, points: readPoints(file, child) }
    if (shape === 'text') return { shape, text: file.text(child, TEXT), style: readTextStyle(file, child) }
  }
  return undefined
}

/** The shape alone, without the rest of the object. */
export function shapeOf(object: ObjectShape): ObjectShape {
  if (object.shape === 'tile') return { shape: 'tile', cell: object.cell }
  if (object.shape === 'text') return { shape: 'text', text: object.text, style: object.style }
  return 'points' in object ? { shape: object.shape, points: object.points } : { shape: object.shape }
}

export function describeShape(object: ObjectShape): Element | undefined {
  if (object.shape === 'rectangle' || object.shape === 'tile') return undefined
  if ('points' in object)
    return element(object.shape, { points: object.points.map(({ x, y }) => ({ x, y })) })
  if (object.shape !== 'text') return element(object.shape)
  const { style } = object
  return element('text', {
    fontfamily: unless('sans-serif', style.fontFamily),
    pixelsize: unless(16, style.pixelSize),
    wrap: unless(false, style.wrap),
    color: unless('#000000', style.color),
    bold: unless(false, style.bold),
    italic: unless(false, style.italic),
    underline: unless(false, style.underline),
    strikeout: unless(false, style.strikeout),
    halign: unless('left', style.horizontalAlign),
    valign: unless('top', style.verticalAlign),
    [TEXT]: unless('', object.text),
  })
}
