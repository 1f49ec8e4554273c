import { spawn } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test as base } from '@playwright/test'
import { folderAt } from './support/folderAt'
import { CLI } from './support/startBrowserShell'

const ROOM = '#####\n#@.o#\n#####\n'
const TOWER = '{"name": "spire", "map": [" o ", "XXX"]}\n'

const test = base.extend<{ folder: ReturnType<typeof folderAt> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, provide, testInfo) {
    const folder = folderAt(testInfo.outputPath('levels'))
    folder.write('room.txt', ROOM)
    await provide(folder)
  },
})

test('export goes by the extension in any case, and is quiet when nothing is lost', ({ folder }) => {
  expect(folder.belfry('export', 'room.txt', 'ROOM.BELFRY')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  })
  expect(folder.belfry('export', 'ROOM.BELFRY', 'back.txt')).toMatchObject({ status: 0, stderr: '' })
  expect(folder.read('back.txt')).toBe(ROOM)
})

test('export says what it drops', ({ folder }) => {
  const { status, stderr } = folder.belfry('export', 'room.txt', 'a.json', '--format', 'tower')
  expect([status, stderr]).toEqual([0, expect.stringContaining('the start at 1, 1')])
})

test('the built-in sheet never replaces a different file', ({ folder }) => {
  folder.write('belfry-tiles.png', 'mine')
  folder.belfry('export', 'room.txt', 'room.json')
  expect(JSON.parse(folder.read('room.json')).tilesets[0].image).toBe('belfry-tiles-2.png')
  expect([folder.read('belfry-tiles.png'), existsSync(join(folder.cwd, 'belfry-tiles-2.png'))]).toEqual([
    'mine',
    true,
  ])
})

test('a level in another format is replaced only with --format', ({ folder }) => {
  folder.write('a.json', TOWER)
  expect(folder.belfry('export', 'room.txt', 'a.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--format tower'),
  })
  expect(folder.read('a.json')).toBe(TOWER)
  expect(folder.belfry('export', 'room.txt', 'a.json', '--format', 'level').status).toBe(0)
  expect(folder.belfry('export', 'room.txt', 'a.json').status).toBe(0)
})

test('a failed export is one line, and leaves OUT as it was', ({ folder }) => {
  folder.write('bad.txt', '#\n#?')
  folder.write('out.png', 'old')
  for (const [args, message] of [
    [['bad.txt', 'out.png'], /bad\.txt: line 2, column 2/],
    [['none.txt', 'out.png'], /none\.txt/],
    [['room.txt', 'out.png', '--walls', 'Rock'], /"Rock".*"Floor", "Walls", "Things"/],
    [['room.txt', 'out.png', '--scale', 'big'], /--scale/],
    [['room.txt', 'out.bmp'], /give --format/],
  ] as const) {
    const { status, stderr } = folder.belfry('export', ...args)
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringMatching(message)]])
  }
  expect([folder.read('out.png'), readdirSync(folder.cwd).sort()]).toEqual([
    'old',
    ['bad.txt', 'out.png', 'room.txt'],
  ])
})

test('--walls gives a layer the wall role', ({ folder }) => {
  folder.belfry('export', 'room.txt', 'walls.txt', '--walls', 'Things')
  expect(folder.read('walls.txt')).toBe('#####\n##.##\n#####\n')
})

test('a picture follows --view, --scale and --no-shadows', ({ folder }) => {
  const picture = (...flags: string[]) => {
    expect(folder.belfry('export', 'room.txt', 'a.png', ...flags).status).toBe(0)
    return readFileSync(join(folder.cwd, 'a.png'))
  }
  const sizeOf = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)]
  const plain = picture()
  expect([sizeOf(plain), sizeOf(picture('--scale', '0.5'))]).toEqual([
    [160, 96],
    [80, 48],
  ])
  expect(sizeOf(picture('--view', 'iso'))).not.toEqual(sizeOf(plain))
  expect(picture('--no-shadows').equals(plain)).toBe(false)
})

test('--watch outlasts a bad save', async ({ folder }) => {
  const child = spawn(process.execPath, [CLI, 'export', 'room.txt', 'out.txt', '--watch'], {
    cwd: folder.cwd,
  })
  let said = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text))
  try {
    await expect.poll(() => said).toContain('Watching room.txt')
    folder.write('room.txt', '?')
    await expect.poll(() => said).toContain('line 1, column 1')
    expect(folder.read('out.txt')).toBe(ROOM)
    folder.write('room.txt', '~~\n')
    await expect.poll(() => folder.read('out.txt')).toBe('~~\n')
  } finally {
    child.kill()
  }
})

test('a conflict keeps ours, lists the cells and exits 1', ({ folder }) => {
  for (const [name, text] of Object.entries({ base: '...\n', ours: '#..\n', theirs: 'o.~\n' }))
    folder.write(name, text)
  expect(folder.belfry('merge', 'base', 'ours', 'theirs')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('(0, 0)'),
  })
  expect(folder.read('ours')).toBe('#.~\n')
})

test('a version that is no level is named, and ours is left as it was', ({ folder }) => {
  folder.write('theirs', '{')
  expect(folder.belfry('merge', 'room.txt', 'room.txt', 'theirs')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('/theirs: line 1'),
  })
  expect(folder.read('room.txt')).toBe(ROOM)
})

for (const format of ['belfry', 'level', 'tmx', 'tmj', 'tower', 'txt']) {
  test(`git merges edits to one row of a ${format} file`, ({ folder }) => {
    test.skip(folder.git('--version').status !== 0, 'git is not installed')
    const draw = (row: string) => {
      folder.write('room.txt', `${row}\n#####\n`)
      expect(folder.belfry('export', 'room.txt', 'maps/level', '--format', format).status).toBe(0)
    }
    const commit = (row: string) => {
      draw(row)
      folder.git('add', 'maps')
      expect(folder.git('commit', '-m', `Draw "${row}"`).status).toBe(0)
    }
    folder.write('maps/.gitattributes', 'level merge=belfry\n')
    folder.git('init', '--initial-branch=ours')
    folder.git('config', 'user.name', 'Test')
    folder.git('config', 'user.email', 'test@example.com')
    folder.git('config', 'merge.belfry.driver', `"${process.execPath}" "${CLI}" merge %O %A %B --path %P`)
    commit('  #  ')
    folder.git('checkout', '-b', 'theirs')
    commit('  ## ')
    folder.git('checkout', 'ours')
    commit('o##  ')
    expect(folder.git('merge', 'theirs', '--no-edit')).toMatchObject({ status: 0, stderr: '' })
    const merged = folder.read('maps/level')
    draw('o### ')
    expect(merged).toBe(folder.read('maps/level'))
  })
}

test("with the manual's git set-up, a criss-cross merge drops no edit", ({ folder }) => {
  test.skip(folder.git('--version').status !== 0, 'git is not installed')
  const commit = (row: string) => {
    folder.write('room.txt', `${row}\n#####\n`)
    folder.git('add', '.')
    expect(folder.git('commit', '--allow-empty', '-m', `Draw "${row}"`).status).toBe(0)
  }
  folder.write('.gitattributes', '*.txt merge=belfry\n')
  folder.git('init', '--initial-branch=ours')
  folder.git('config', 'user.name', 'Test')
  folder.git('config', 'user.email', 'test@example.com')
  const manual = readFileSync(join(import.meta.dirname, '../docs/command-line.md'), 'utf8')
  for (const [, key, value] of manual.matchAll(/^git config (\S+) "?(.*?)"?$/gm))
    folder.git('config', key!, value!.replace(/^belfry /, `"${process.execPath}" "${CLI}" `))
  commit('.....')
  folder.git('branch', 'theirs')
  commit('..o..')
  folder.git('tag', 'coin')
  folder.git('checkout', 'theirs')
  commit('..~..')
  folder.git('tag', 'water')
  // Each branch merges the other's first commit, and settles the conflict its own way.
  expect(folder.git('merge', 'coin').status).toBe(1)
  commit('..~..')
  folder.git('checkout', 'ours')
  expect(folder.git('merge', 'water').status).toBe(1)
  commit('..o.T')

  const merge = folder.git('merge', 'theirs', '--no-edit')
  expect(merge.status).toBe(1)
  expect(merge.stderr).toContain('(2, 0)')
  expect(folder.read('room.txt')).toBe('..o.T\n#####\n')
})
