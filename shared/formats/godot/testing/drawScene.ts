/** Draws a loaded scene by Godot's rules, at its start and without parallax. It uses nothing of Belfry's. */
import { createCanvas } from '@napi-rs/canvas'
import { pair } from './loadScene'

function drawPart(context, image, region, [red, green, blue, alpha]) {
  const [, , width, height] = region
  const part = createCanvas(width, height).getContext('2d')
  part.drawImage(image, ...region, 0, 0, width, height)
  if (red + green + blue < 3) {
    const pixels = part.getImageData(0, 0, width, height)
    pixels.data.forEach((value, i) => (pixels.data[i] = value * [red, green, blue, 1][i % 4]))
    part.putImageData(pixels, 0, 0)
  }
  context.globalAlpha = alpha
  context.drawImage(part.canvas, -width / 2, -height / 2)
}

/** Without sorting by y, Godot goes by blocks of 16 cells, and column by column in each. */
function inDrawingOrder({ cells, fields }) {
  const across = fields.x_draw_order_reversed ? -1 : 1
  const block = (at) => Math.floor(at / 16)
  return cells.toSorted((a, b) =>
    fields.y_sort_enabled
      ? a.centre[1] - b.centre[1] || across * (a.x - b.x)
      : block(a.y) - block(b.y) || block(b.x) - block(a.x) || a.x - b.x || a.y - b.y,
  )
}

function drawSprite(context, { type, fields }, tint) {
  const frame = type === 'AnimatedSprite2D' && fields.sprite_frames.fields.animations[0].get('frames')[0]
  const { image } = frame ? frame.get('texture').fields.atlas : fields.texture
  const whole = [0, 0, image.width, image.height]
  const region = pair(
    frame ? frame.get('texture').fields.region : fields.region_enabled && fields.region_rect,
    whole,
  )
  context.translate(...pair(fields.offset))
  if (fields.centered === false) context.translate(region[2] / 2, region[3] / 2)
  context.scale(fields.flip_h ? -1 : 1, fields.flip_v ? -1 : 1)
  drawPart(context, image, region, tint)
}

function drawNode(context, node, inherited) {
  const { fields } = node
  if (fields.visible === false) return
  const tint = pair(fields.modulate, [1, 1, 1, 1]).map((share, i) => share * inherited[i])
  context.save()
  context.translate(...pair(fields.position))
  context.rotate(fields.rotation ?? 0)
  context.scale(...pair(fields.scale, [1, 1]))
  for (const { centre, data, flipH, flipV, transpose, image, regions } of node.cells
    ? inDrawingOrder(node)
    : []) {
    const origin = pair(data.texture_origin)
    context.save()
    context.translate(centre[0] - origin[0], centre[1] - origin[1])
    context.scale(flipH ? -1 : 1, flipV ? -1 : 1)
    if (transpose) context.transform(0, 1, 1, 0, 0, 0)
    drawPart(context, image, regions[0], tint)
    context.restore()
  }
  context.save()
  if (fields.texture || fields.sprite_frames) drawSprite(context, node, tint)
  context.restore()
  for (const child of node.children) drawNode(context, child, tint)
  context.restore()
}

/** `area` is the part of the scene to show. Gives straight RGBA bytes. */
export function drawScene(nodes, { x, y, width, height }) {
  const context = createCanvas(width, height).getContext('2d')
  context.imageSmoothingEnabled = false
  context.translate(-x, -y)
  drawNode(context, nodes.get('.'), [1, 1, 1, 1])
  return context.getImageData(0, 0, width, height).data
}
