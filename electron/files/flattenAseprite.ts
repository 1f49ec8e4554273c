import { createCanvas, ImageData, type Canvas, type SKRSContext2D } from '@napi-rs/canvas'
import Aseprite from 'ase-parser'

type Operation = SKRSContext2D['globalCompositeOperation']
/** For the modes that a canvas lacks: a channel's new value, from 0 to 255. */
type Mix = (below: number, above: number) => number

/** By Aseprite's number for each. */
const BLEND_MODES: readonly (Operation | Mix)[] = [
  'source-over',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
  'hue',
  'saturation',
  'color',
  'luminosity',
  (below, above) => below + above,
  (below, above) => below - above,
  (below, above) => (below && (255 * below) / above) || 0,
]

function canvasOf(file: Aseprite, layer: Aseprite.Layer, data: Buffer, width: number): Canvas {
  const count = data.length / (file.colorDepth / 8)
  const rgba = new Uint8ClampedArray(count * 4)
  if (file.colorDepth === 32) rgba.set(data)
  for (let i = 0; i < count && file.colorDepth < 32; i++) {
    if (file.colorDepth === 16) rgba.fill(data[2 * i]!, 4 * i, 4 * i + 3)[4 * i + 3] = data[2 * i + 1]!
    else if (data[i] !== file.paletteIndex || layer.flags.background) {
      const color = file.palette.colors[data[i]!]
      if (color) rgba.set([color.red, color.green, color.blue, color.alpha], 4 * i)
    }
  }
  const canvas = createCanvas(width, count / width)
  canvas.getContext('2d').putImageData(new ImageData(rgba, width, count / width), 0, 0)
  return canvas
}

function drawCel(context: SKRSContext2D, file: Aseprite, cel: Aseprite.Cel): void {
  const layer = file.layers[cel.layerIndex]!
  const masks = cel.tilemapMetadata
  if (!masks) return context.drawImage(canvasOf(file, layer, cel.rawCelData, cel.w), cel.xpos, cel.ypos)
  const { tileWidth, tileHeight, rawTilesetData } = file.tilesets.find(({ id }) => id === layer.tilesetIndex)!
  const tiles = canvasOf(file, layer, rawTilesetData!, tileWidth)
  const size = masks.bitsPerTile / 8
  for (let i = 0; i < cel.w * cel.h; i++) {
    const tile = cel.rawCelData.readUIntLE(i * size, size)
    const [x, y] = [(i % cel.w) + 0.5, Math.floor(i / cel.w) + 0.5]
    context.setTransform(1, 0, 0, 1, cel.xpos + x * tileWidth, cel.ypos + y * tileHeight)
    context.scale(tile & masks.bitmaskForXFlip ? -1 : 1, tile & masks.bitmaskForYFlip ? -1 : 1)
    if (tile & masks.bitmaskFor90CWRotation) context.transform(0, 1, 1, 0, 0, 0)
    const from = [0, (tile & masks.bitmaskForTileId) * tileHeight, tileWidth, tileHeight] as const
    context.drawImage(tiles, ...from, -tileWidth / 2, -tileHeight / 2, tileWidth, tileHeight)
  }
}

/** A layer shows if it does itself and so does each group around it. */
function shownLayers({ layers }: Aseprite): boolean[] {
  const byDepth: boolean[] = []
  return layers.map(({ flags, layerChildLevel: depth }) => {
    return (byDepth[depth] = flags.visible && !flags.reference && (byDepth[depth - 1] ?? true))
  })
}

function mixInto(above: SKRSContext2D, below: SKRSContext2D, mix: Mix): void {
  const area = [0, 0, below.canvas.width, below.canvas.height] as const
  const [image, under] = [above.getImageData(...area), below.getImageData(...area).data]
  const { data } = image
  for (let i = 0; i < data.length; i++) {
    if (i % 4 === 3) continue
    const mixed = Math.max(0, Math.min(255, mix(under[i]!, data[i]!)))
    data[i] = data[i]! + ((mixed - data[i]!) * under[i | 3]!) / 255
  }
  above.putImageData(image, 0, 0)
}

/** The first frame of an Aseprite file as a PNG. Throws if the file is damaged. */
export async function flattenAseprite(bytes: Uint8Array): Promise<Uint8Array> {
  const file = new Aseprite(Buffer.from(bytes), '')
  file.parse()
  const picture = createCanvas(file.width, file.height).getContext('2d')
  const shown = shownLayers(file)
  const cels = file.frames[0]!.cels.filter(({ layerIndex }) => shown[layerIndex]).toSorted(
    (a, b) => a.layerIndex + a.zIndex - (b.layerIndex + b.zIndex) || a.zIndex - b.zIndex,
  )
  for (const cel of cels) {
    const { blendMode, opacity } = file.layers[cel.layerIndex]!
    const mode = BLEND_MODES[blendMode] ?? 'source-over'
    const alone = createCanvas(file.width, file.height).getContext('2d')
    drawCel(alone, file, cel)
    if (typeof mode === 'function') mixInto(alone, picture, mode)
    picture.globalCompositeOperation = typeof mode === 'function' ? 'source-over' : mode
    picture.globalAlpha = (opacity / 255) * (cel.opacity / 255)
    picture.drawImage(alone.canvas, 0, 0)
  }
  return picture.canvas.encode('png')
}
