import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, withoutFlips, type Cell } from '../../level/cell'
import type { Rect, Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import { placeInBox } from '../../level/objectOutline'
import type { Fields, SceneFile } from './SceneFile'
import type { Textures } from './Textures'
import { framesOf } from './tileArt'
import { array, dictionary, float, offset, radians, rect2, vector2 } from './variants'

interface Look extends Size {
  readonly type: 'Sprite2D' | 'AnimatedSprite2D'
  readonly fields: Fields
}

/** The pictures of objects. */
export class Sprites {
  readonly #looks = new Map<Cell, Look>()

  constructor(
    private readonly level: Level,
    private readonly textures: Textures,
    private readonly scene: SceneFile,
  ) {}

  /** A node that shows the tile in `box`, which is counted from its position and then rotated. */
  async nodeFor(cell: Cell, box: Rect, degrees = 0): Promise<Pick<Look, 'type' | 'fields'>> {
    const plain = withoutFlips(cell)
    if (!this.#looks.has(plain)) this.#looks.set(plain, await this.#lookOf(plain))
    const { type, fields, width, height } = this.#looks.get(plain)!
    const [flipH, flipV] = [!!(cell & FLIP_HORIZONTAL), !!(cell & FLIP_VERTICAL)]
    const middle = placeInBox(box)
    // A sprite can't be transposed, but a quarter turn and a flip come to the same.
    const isTurned = !!(cell & FLIP_DIAGONAL)
    const scale = isTurned
      ? { x: box.height / width, y: box.width / height }
      : { x: box.width / width, y: box.height / height }
    const centre = isTurned ? { x: middle.y, y: -middle.x } : middle
    return {
      type,
      fields: {
        rotation: radians(degrees + (isTurned ? 90 : 0)),
        scale: scale.x === 1 && scale.y === 1 ? undefined : vector2(scale),
        ...fields,
        offset: offset({ x: centre.x / scale.x, y: centre.y / scale.y }),
        flip_h: (isTurned ? flipV : flipH) || undefined,
        flip_v: (isTurned ? !flipH : flipV) || undefined,
      },
    }
  }

  async #pictureOf(cell: Cell): Promise<{ texture: string; region: Rect }> {
    const picture = await this.textures.pictureOf(cell)
    if (picture) return { texture: this.scene.external('Texture2D', picture.file), region: picture.region }
    const bitmap = await this.textures.bitmapOf(cell)
    return {
      texture: this.scene.external('Texture2D', await this.textures.write('tile', bitmap)),
      region: { x: 0, y: 0, width: bitmap.width, height: bitmap.height },
    }
  }

  async #lookOf(cell: Cell): Promise<Look> {
    const steps = framesOf(this.level, { width: 1, height: 1 }, cell)
    const { texture, region } = await this.#pictureOf(steps[0]!.cell)
    const size = { width: region.width, height: region.height }
    if (steps.length === 1)
      return {
        ...size,
        type: 'Sprite2D',
        fields: { texture, region_enabled: true, region_rect: rect2(region) },
      }
    const frames = []
    for (const step of steps) {
      const picture = await this.#pictureOf(step.cell)
      const part = this.scene.resource('AtlasTexture', {
        atlas: picture.texture,
        region: rect2(picture.region),
      })
      frames.push(dictionary(Object.entries({ duration: float(step.seconds), texture: part })))
    }
    const animation = { frames: array(frames), loop: 'true', name: '&"default"', speed: float(1) }
    const animations = array([dictionary(Object.entries(animation))])
    return {
      ...size,
      type: 'AnimatedSprite2D',
      fields: { sprite_frames: this.scene.resource('SpriteFrames', { animations }), autoplay: '"default"' },
    }
  }
}
