import { createCanvas } from '@napi-rs/canvas'

function sheet() {
  const canvas = createCanvas(28, 16)
  const context = canvas.getContext('2d')
  for (const [i, color] of ['#f00', '#0f0', '#00f', '#ff0'].entries()) {
    context.fillStyle = color
    context.fillRect(i * 8, 0, 8, 16)
  }
  return canvas.toBuffer('image/png')
}

/** Its last column is cut through by the image's edge. */
export const ART = { '/game/art.png': sheet() }

const tile = (t, x, y, d, more = {}) => ({
  px: [x, y],
  src: [(t % 4) * 8, (t >> 2) * 8],
  f: 0,
  t,
  d,
  a: 1,
  ...more,
})
const rect = { tilesetUid: 1, x: 8, y: 0, w: 16, h: 8 }
const reference = { entityIid: 'door-b', layerIid: 'b-13', levelIid: 'b', worldIid: 'world' }

/** A name, a type, a value, and that value as LDtk's editor stores it. */
const FIELDS = [
  ['count', 'F_Int', 3, 'V_Int', 3],
  ['speed', 'F_Float', 0.5, 'V_Float', 0.5],
  ['open', 'F_Bool', true, 'V_Bool', true],
  ['note', 'F_Text', 'Héllo\nthere', 'V_String', 'Héllo\nthere'],
  ['tint', 'F_Color', '#FF8800', 'V_Int', 0xff8800],
  ['script', 'F_Path', 'code/door.lua', 'V_String', 'code/door.lua'],
  ['key', 'F_Enum(2)', 'Gold', 'V_String', 'Gold'],
  ['goal', 'F_Point', { cx: 1, cy: 2 }, 'V_String', '1,2'],
  ['icon', 'F_Tile', rect, 'V_String', '8,0,16,8'],
  ['to', 'F_EntityRef', reference, 'V_String', 'door-b'],
]

const DEFS = {
  layers: [
    { uid: 13, identifier: 'Things', type: 'Entities', gridSize: 8 },
    { uid: 12, identifier: 'Decor', type: 'Tiles', gridSize: 12, tilesetDefUid: 1, parallaxFactorX: 0.25 },
    {
      uid: 10,
      identifier: 'Walls',
      type: 'IntGrid',
      gridSize: 8,
      tilesetDefUid: 1,
      intGridValues: [{ value: 5, identifier: 'rock', color: '#808080', groupUid: 0 }],
      autoRuleGroups: [
        {
          uid: 20,
          name: 'Rock',
          rules: [{ uid: 21, size: 1, pattern: [5], tileRectsIds: [[3]], breakOnMatch: true }],
        },
      ],
    },
  ],
  entities: [
    {
      uid: 3,
      identifier: 'Door',
      width: 8,
      height: 16,
      color: '#C08040',
      pivotX: 0.5,
      pivotY: 1,
      tileRect: rect,
      tileRenderMode: 'Repeat',
      fieldDefs: FIELDS.map(([identifier, type], i) => ({
        uid: 30 + i,
        identifier,
        type,
        canBeNull: true,
        tilesetUid: 1,
      })),
    },
  ],
  tilesets: [
    {
      uid: 1,
      identifier: 'Art',
      relPath: 'art.png',
      pxWid: 28,
      pxHei: 16,
      tileGridSize: 8,
      tagsSourceEnumUid: 2,
      enumTags: [
        { enumValueId: 'Gold', tileIds: [5] },
        { enumValueId: 'Iron', tileIds: [] },
      ],
      customData: [{ tileId: 1, data: 'slippery' }],
    },
  ],
  enums: [
    {
      uid: 2,
      identifier: 'Key',
      values: [
        { id: 'Gold', color: 0xffcc00 },
        { id: 'Iron', color: 0x888888 },
      ],
    },
  ],
  externalEnums: [],
  levelFields: [],
}

function level(iid, uid, worldX, fields) {
  const layer = (layerDefUid, [__cWid, __cHei], more) => ({
    iid: `${iid}-${layerDefUid}`,
    layerDefUid,
    __cWid,
    __cHei,
    ...more,
  })
  const fieldInstances = fields.map(([__identifier, , __value, id, stored], i) => ({
    __identifier,
    __value,
    defUid: 30 + i,
    realEditorValues: [{ id, params: [stored] }],
  }))
  return {
    identifier: iid.toUpperCase(),
    iid,
    uid,
    worldX,
    worldY: 0,
    pxWid: 28,
    pxHei: 24,
    externalRelPath: null,
    fieldInstances: [],
    layerInstances: [
      layer(13, [4, 3], {
        entityInstances: [
          { iid: `door-${iid}`, defUid: 3, px: [20, 24], width: 8, height: 16, fieldInstances },
        ],
      }),
      layer(12, [3, 2], {
        pxOffsetX: -2,
        gridTiles: [tile(0, 12, 0, [1]), tile(2, 12, 0, [1], { f: 1, a: 0.5 })],
      }),
      layer(10, [4, 3], {
        intGridCsv: [0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0],
        autoLayerTiles: [tile(3, 0, 16, [21, 8])],
      }),
    ],
    __neighbours: [{ levelIid: iid === 'a' ? 'b' : 'a', dir: iid === 'a' ? 'e' : 'w' }],
  }
}

/** Two levels side by side, with every kind of field, stacked tiles, and a layer with cells of its own. */
export function smallProject() {
  const levels = [level('a', 50, 0, FIELDS), level('b', 51, 28, [])]
  const settings = {
    iid: 'small',
    jsonVersion: '1.5.3',
    nextUid: 60,
    defaultGridSize: 8,
    worldLayout: 'Free',
  }
  return structuredClone({ ...settings, flags: [], defs: DEFS, levels, worlds: [], dummyWorldIid: 'world' })
}

export const PATH = '/game/small.ldtk'

export const filesOf = (json) => ({ ...ART, [PATH]: JSON.stringify(json, null, '\t') })

/** The same project, with each level in a file of its own. */
export function externalFiles() {
  const json = smallProject()
  const own = json.levels.map((each) => [
    `/game/small/${each.identifier}.ldtkl`,
    JSON.stringify(each, null, '\t'),
  ])
  const levels = json.levels.map((each) => ({
    ...each,
    layerInstances: null,
    externalRelPath: `small/${each.identifier}.ldtkl`,
  }))
  return { ...filesOf({ ...json, externalLevels: true, levels }), ...Object.fromEntries(own) }
}
