import { createLevel } from '../../../level/createLevel'
import { layerDefaults } from '../../../level/layer'
import { createView } from '../../../views/createView'
import { findObjects, objectsById } from '../findObjects'
import { groupObjects } from '../objectSpace'

export const object = (id, fields = {}) => ({
  id,
  shape: 'rectangle',
  name: '',
  x: 0,
  y: 0,
  width: 32,
  height: 32,
  rotation: 0,
  visible: true,
  properties: [],
  ...fields,
})

export const objectLayer = (id, objects, fields = {}) => ({
  ...layerDefaults(id, `Layer ${id}`),
  type: 'objects',
  drawOrder: 'index',
  objects,
  ...fields,
})

/** 20 × 10 cells of 32 px, with the objects on layer 9. */
export function levelOf(objects, settings = {}, layerFields = {}) {
  return createLevel({
    width: 20,
    height: 10,
    layers: [objectLayer(9, objects, layerFields)],
    nextLayerId: 20,
    nextObjectId: 100,
    ...settings,
  })
}

export const objectsOf = (level) => [...objectsById(level).values()].map((found) => found.object)
export const idsOf = (level) => objectsOf(level).map(({ id }) => id)

export function groupOf(level, viewId = 'square') {
  return groupObjects(level, createView(viewId, level), findObjects(level, idsOf(level)))
}

/** A pane at zoom 1 that looks at a place in the level's pixels. */
export function sightOf(level, viewId, pixel) {
  const view = createView(viewId, level)
  return { view, camera: { ...view.pixelToWorld(pixel), zoom: 1, width: 800, height: 600 } }
}
