import { Toolbar } from 'radix-ui'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { addGroup } from '../../shared/edit/ruleMaking/arrangeRules'
import {
  rulesFromTiles,
  sheetLayoutsFor,
  tilesOfLayout,
  tilesOfTerrain,
  wangTypesFor,
  type ShapedTiles,
} from '../../shared/edit/ruleMaking/rulesFromSheet'
import { outsideLike } from '../../shared/edit/ruleMaking/subjects'
import { replaceRules } from '../../shared/edit/rules/ruleLayers'
import type { WangLayout } from '../../shared/edit/tilesets/wangLayouts'
import { finishJob } from '../../shared/job'
import { slotOf, tileIdOf } from '../../shared/level/cell'
import type { RuleSet } from '../../shared/level/rules'
import type { Tileset } from '../../shared/level/tileset'
import { MAX_DRAFT_CELLS } from '../editor/marquee'
import { reportRefusal } from '../editor/reportRefusal'
import { useEditor } from '../editor/useEditor'
import type { TilePress } from '../tiles/tilePress'
import { LayoutPicture } from '../tilesets/terrains/LayoutPicture'
import { Button } from '../widgets/Button'
import { notify } from '../widgets/notify'
import { Section } from '../widgets/Section'
import { ArtPicker, useArt } from './ArtPicker'
import { lookOf, penOf, subjectsOf } from './conditionLooks'
import { Pens } from './Pens'
import { editSet } from './ruleActions'
import { showPage, type Editing } from './ruleEditor'
import styles from './rules.module.css'

/** The guided start: what to dress, how the sheet is laid out, and where. The level shows the result meanwhile. */
export function SheetStart({ editing }: { readonly editing: Editing }): ReactNode {
  const editor = useEditor()
  const { level, set } = editing
  const art = useArt(editing)
  const layouts = sheetLayoutsFor(level)
  const [subject, setSubject] = useState(penOf(editing, null))
  const [way, setWay] = useState<WangLayout | string>(layouts[0]!)
  const [shaped, setShaped] = useState<ShapedTiles | null>(null)
  const { name, color } = lookOf(editing, subject)
  const terrains = (art.tileset?.wangSets ?? [])
    .filter(({ type }) => wangTypesFor(level).includes(type))
    .flatMap((wangSet) =>
      wangSet.colors.map((each, i) => ({
        name: each.name || wangSet.name,
        shaped: tilesOfTerrain(art.tileset!.slot, wangSet, i + 1),
      })),
    )
    .filter((terrain) => terrain.shaped.tiles.length > 0)

  const withRules = (before: RuleSet, tiles: ShapedTiles): RuleSet =>
    addGroup(before, name, rulesFromTiles(level, subject, outsideLike(subject), tiles))
  const preview = useEffectEvent(() => {
    if (shaped && level.width * level.height <= 4 * MAX_DRAFT_CELLS)
      editor.gesture.showDraft(finishJob(replaceRules(level, withRules(set, shaped))))
  })
  useEffect(() => {
    preview()
    return () => editor.gesture.showDraft(null)
  }, [editor, level, subject, shaped])

  function choose(to: WangLayout | string, tiles: ShapedTiles | null): void {
    setWay(to)
    setShaped(tiles)
  }

  function onPress({ place }: TilePress, { slot, sheet }: Tileset): void {
    if (!sheet) return void notify('A layout needs a sheet, and this tileset is a collection of images')
    const layout = typeof way === 'string' ? layouts[0]! : way
    try {
      choose(layout, tilesOfLayout(slot, sheet, layout, place))
    } catch (error) {
      reportRefusal(editor, error)
    }
  }

  function finish(tiles: ShapedTiles): void {
    void editSet(editor, 'Add rules from a sheet', (before) => withRules(before, tiles))
    showPage(editor, 'list')
  }

  const selected = (shaped?.tiles ?? [])
    .filter(({ cell }) => slotOf(cell) === art.tileset?.slot)
    .map(({ cell }) => tileIdOf(cell))
  return (
    <>
      <div className={styles.page}>
        <Section title="1. What do the tiles show?">
          <Pens
            label="Dress"
            editing={editing}
            offered={subjectsOf(editing)}
            pen={subject}
            onPen={setSubject}
          />
        </Section>
        <Section title="2. How are they laid out?">
          <Toolbar.Root className={styles.layouts} aria-label="Layouts">
            {layouts.map((layout) => (
              <Toolbar.Button
                key={layout.name}
                className={styles.choice}
                aria-pressed={layout === way}
                onClick={() => choose(layout, null)}
              >
                <LayoutPicture layout={layout} colors={[{ color }]} pair={{ inside: 1, outside: 0 }} />
                {layout.name}
              </Toolbar.Button>
            ))}
          </Toolbar.Root>
          {terrains.length > 0 && (
            <Toolbar.Root className={styles.pens} aria-label="Terrains of the tileset">
              <span className={styles.help}>Or as its terrain</span>
              {terrains.map((terrain, index) => (
                <Toolbar.Button
                  key={index}
                  className={styles.choice}
                  aria-pressed={way === `${index} ${terrain.name}`}
                  onClick={() => choose(`${index} ${terrain.name}`, terrain.shaped)}
                >
                  {terrain.name}
                </Toolbar.Button>
              ))}
            </Toolbar.Root>
          )}
        </Section>
        <Section title="3. Click their top left tile">
          <ArtPicker
            art={art}
            hint="The level shows the result"
            selected={new Set(selected)}
            onPress={onPress}
          />
        </Section>
      </div>
      <div className={styles.footer}>
        <Button onClick={() => showPage(editor, 'list')}>Cancel</Button>
        <Button variant="primary" disabled={!shaped} onClick={() => finish(shaped!)}>
          Add the rules
        </Button>
      </div>
    </>
  )
}
