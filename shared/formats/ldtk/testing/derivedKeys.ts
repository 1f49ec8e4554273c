import assert from 'node:assert/strict'
import { levelsIn } from './disk'

const byUid = (defs, uid) => defs.find((def) => def.uid === uid)

function checkFields(instances, defs, addresses) {
  assert.deepEqual(
    instances.map(({ defUid }) => defUid),
    defs.map(({ uid }) => uid),
  )
  for (const [i, { __identifier, __type, __value, realEditorValues }] of instances.entries()) {
    assert.deepEqual([__identifier, __type], [defs[i].identifier, defs[i].__type])
    const values = defs[i].isArray ? __value : [__value]
    if (defs[i].isArray) assert.equal(realEditorValues.length, values.length)
    for (const [at, value] of values.entries()) {
      const [stored] = (realEditorValues[at] ?? defs[i].defaultOverride)?.params ?? []
      if (stored === undefined)
        assert.ok([null, 0, defs[i].min, false, '', '#000000'].includes(value), `${__identifier} is unset`)
      else if (value.entityIid) assert.deepEqual(value, addresses.get(stored))
      else if (defs[i].type === 'F_Color') assert.equal(parseInt(value.slice(1), 16), stored)
      else assert.equal(typeof value === 'object' ? Object.values(value).slice(-4).join() : value, stored)
    }
  }
}

function checkTiles(layer, def, sheet) {
  const rules = def.autoRuleGroups.flatMap((group) => group.rules.map(({ uid }) => uid))
  for (const { t, src } of [...layer.gridTiles, ...layer.autoLayerTiles]) {
    const place = [t % sheet.__cWid, Math.floor(t / sheet.__cWid)]
    assert.deepEqual(
      src,
      place.map((at) => sheet.padding + at * (sheet.tileGridSize + sheet.spacing)),
    )
  }
  for (const { px, d } of layer.gridTiles) assert.equal(d[0], (px[1] * layer.__cWid + px[0]) / def.gridSize)
  for (const { d } of layer.autoLayerTiles)
    assert.ok(rules.includes(d[0]) && d[1] < layer.__cWid * layer.__cHei)
}

function sideTouched(a, b) {
  const spans = (start, size) => a[start] < b[start] + b[size] && b[start] < a[start] + a[size]
  if (a.worldDepth !== b.worldDepth) return undefined
  if (spans('worldY', 'pxHei'))
    return b.worldX === a.worldX + a.pxWid ? 'e' : a.worldX === b.worldX + b.pxWid ? 'w' : undefined
  if (spans('worldX', 'pxWid'))
    return b.worldY === a.worldY + a.pxHei ? 's' : a.worldY === b.worldY + b.pxHei ? 'n' : undefined
  return undefined
}

/** Works out the keys that games read from those that LDtk reads, apart from the writer. For files of 1.5.3. */
export function checkDerivedKeys(json) {
  const { defs } = json
  const worlds = json.worlds.length > 0 ? json.worlds : [{ ...json, iid: json.dummyWorldIid }]
  const placed = worlds.flatMap((world) =>
    world.levels.flatMap((level) =>
      (level.layerInstances ?? []).flatMap((layer) =>
        layer.entityInstances.map((entity) => ({
          entity,
          address: { entityIid: entity.iid, layerIid: layer.iid, levelIid: level.iid, worldIid: world.iid },
        })),
      ),
    ),
  )
  const addresses = new Map(placed.map(({ address }) => [address.entityIid, address]))
  assert.equal(addresses.size, placed.length)
  const uids = [
    ...Object.values(defs).flat(),
    ...defs.entities.flatMap(({ fieldDefs }) => fieldDefs),
    ...defs.layers.flatMap(({ autoRuleGroups }) =>
      autoRuleGroups.flatMap((group) => [group, ...group.rules]),
    ),
    ...levelsIn(json),
  ].map(({ uid }) => uid)
  assert.equal(new Set(uids).size, uids.length)
  assert.ok(Math.max(...uids) < json.nextUid)
  assert.deepEqual(
    json.toc.map(({ identifier, instancesData }) => [identifier, instancesData.map(({ iids }) => iids)]),
    defs.entities
      .filter(({ exportToToc }) => exportToToc)
      .map(({ identifier, uid }) => [
        identifier,
        placed.filter(({ entity }) => entity.defUid === uid).map(({ address }) => address),
      ]),
  )
  for (const { levels, worldLayout } of worlds) {
    const isLinear = worldLayout.startsWith('Linear')
    for (const level of levels) {
      assert.equal(level.__bgColor, level.bgColor ?? json.defaultLevelBgColor)
      assert.deepEqual(
        level.__neighbours.filter(({ dir }) => /^[nsew]$/.test(dir)),
        levels.flatMap((other) =>
          !isLinear && sideTouched(level, other)
            ? { levelIid: other.iid, dir: sideTouched(level, other) }
            : [],
        ),
      )
      checkFields(level.fieldInstances, defs.levelFields, addresses)
      if (!level.layerInstances) continue
      assert.deepEqual(
        level.layerInstances.map(({ layerDefUid }) => layerDefUid),
        defs.layers.map(({ uid }) => uid),
      )
      for (const layer of level.layerInstances) {
        const def = byUid(defs.layers, layer.layerDefUid)
        const sheet = byUid(defs.tilesets, layer.overrideTilesetUid ?? def.tilesetDefUid)
        const size = [level.pxWid - layer.pxOffsetX, level.pxHei - layer.pxOffsetY].map((px) =>
          Math.ceil(px / def.gridSize),
        )
        assert.deepEqual(
          [
            layer.__identifier,
            layer.__type,
            layer.__gridSize,
            layer.__opacity,
            layer.__cWid,
            layer.__cHei,
            layer.levelId,
            layer.__tilesetRelPath,
          ],
          [
            def.identifier,
            def.type,
            def.gridSize,
            def.displayOpacity,
            ...size,
            level.uid,
            sheet?.relPath ?? null,
          ],
        )
        assert.deepEqual(
          [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY],
          [layer.pxOffsetX + def.pxOffsetX, layer.pxOffsetY + def.pxOffsetY],
        )
        assert.equal(layer.intGridCsv.length, def.type === 'IntGrid' ? size[0] * size[1] : 0)
        checkTiles(layer, def, sheet)
        for (const entity of layer.entityInstances) {
          const { identifier, pivotX, pivotY, tags, fieldDefs } = byUid(defs.entities, entity.defUid)
          const cell = [pivotX, pivotY].map(
            (pivot, i) => Math.trunc((entity.px[i] - Number(pivot === 1)) / def.gridSize) + 0,
          )
          assert.deepEqual(
            [entity.__identifier, entity.__pivot, entity.__tags, entity.__grid],
            [identifier, [pivotX, pivotY], tags, cell],
          )
          if (!isLinear)
            assert.deepEqual(
              [entity.__worldX, entity.__worldY],
              [level.worldX + entity.px[0], level.worldY + entity.px[1]],
            )
          checkFields(entity.fieldInstances, fieldDefs, addresses)
        }
      }
    }
  }
}
