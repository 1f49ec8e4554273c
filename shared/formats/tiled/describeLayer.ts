import type { Point } from '../../level/geometry'
import type { Layer } from '../../level/layer'
import { describeCells, type CellTarget } from './cells/describeCells'
import { describeLayerObject, type ObjectTarget } from './describeObject'
import { element, ownedBy, unless, type Element } from './document/element'
import { describeImage } from './images'
import { unshift } from './infinite'
import { describeProperties } from './properties'

type LayerTarget = CellTarget & ObjectTarget & { readonly imageShift: Point }

function describe(layer: Layer, target: LayerTarget): Element {
  const { path } = target
  const { parallax } = layer
  const offset = layer.type === 'image' ? unshift(layer.offset, target.imageShift) : layer.offset
  const identity = { id: layer.id, name: unless('', layer.name), class: layer.className }
  const look = {
    visible: unless(true, layer.visible),
    locked: unless(false, layer.locked),
    opacity: unless(1, layer.opacity),
    tintcolor: layer.tint,
    ...((offset.x !== 0 || offset.y !== 0) && { offsetx: offset.x, offsety: offset.y }),
    parallaxx: unless(1, parallax?.x),
    parallaxy: unless(1, parallax?.y),
  }
  const own = layer.type === 'tiles' && { auto: layer.auto, wallHeight: layer.wallHeight }
  const properties = describeProperties(layer.properties, path, { role: layer.role, ...own })
  switch (layer.type) {
    case 'tiles': {
      const { extent, data } = describeCells(layer, target)
      return element('layer', { ...identity, ...extent, ...look }, [properties, data])
    }
    case 'objects': {
      const attributes = {
        color: layer.color,
        draworder: unless('topdown', layer.drawOrder),
        ...identity,
        ...look,
      }
      return element('objectgroup', attributes, [
        properties,
        ...layer.objects.map((each) => describeLayerObject(each, target)),
      ])
    }
    case 'image': {
      const repeats = { repeatx: unless(false, layer.repeatX), repeaty: unless(false, layer.repeatY) }
      const image = layer.image ? describeImage(layer.image, target) : undefined
      return element('imagelayer', { ...identity, ...look, ...repeats }, [image, properties])
    }
    case 'group':
      return element('group', { ...identity, ...look }, [
        properties,
        ...layer.layers.map((each) => describeLayer(each, target)),
      ])
  }
}

export function describeLayer(layer: Layer, target: LayerTarget): Element {
  return ownedBy(layer, describe(layer, target))
}
