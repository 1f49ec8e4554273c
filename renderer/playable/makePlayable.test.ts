import '../project/testing/scriptedUser'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { playableBySuggestion } from '../../shared/edit/playable/testing/playableBySuggestion'
import { openFile } from '../files/openFile'
import { saveProject } from '../files/project/saveProject'
import { loadGame } from '../play/projectGame'
import { onDisk } from '../project/testing/onDisk'
import { commitToProject } from './makePlayable'

const TSX = `<tileset name="cave" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="cave.png" width="32" height="16"/><tile id="1" type="Wall"/>
</tileset>`
const TMX = `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="cave.tsx"/>
 <layer id="1" name="Ground" width="3" height="2"><data encoding="csv">1,1,1,2,2,2</data></layer>
</map>`
const maps = ['a.tmx', 'b.tmx'].map((fileName, i) => ({ fileName, x: i * 48, y: 0, width: 48, height: 32 }))

test('the maps of a world get their roles in the tileset file that they share, and lose them in one undo', async () => {
  const world = JSON.stringify({ type: 'world', maps })
  const { editor, at } = await onDisk({
    'game/cave.tsx': TSX,
    'game/a.tmx': TMX,
    'game/b.tmx': TMX,
    'game/cave.world': world,
  })
  await openFile(editor, at('cave.world'))
  const roles = async () =>
    [...(await loadGame(editor)).levels.values()].map(
      ({ tilesets }) => tilesets.find(({ file }) => file).tiles[1].role,
    )
  await commitToProject(editor, playableBySuggestion(await loadGame(editor), new Map()))
  expect(await roles()).toEqual(['wall', 'wall'])
  editor.project.undo()
  expect(await roles()).toEqual([undefined, undefined])
  editor.project.redo()
  await saveProject(editor)
  expect(readFileSync(at('cave.tsx'), 'utf8')).toContain('name="belfry:role" value="wall"')
})
