import { expect, test } from 'vitest'
import { refuseBadUsage } from './refuseBadUsage'

const args = {
  in: { type: 'positional' },
  out: { type: 'positional' },
  walls: { type: 'string' },
  view: { type: 'enum', options: ['iso', 'hex'] },
  shadows: { type: 'boolean' },
}
const check = (line) => () => refuseBadUsage({ args }, line.split(' '), 'belfry export')

test.each(['a b', '--no-shadows a --view iso b', 'a b --walls=--odd --shadows', '-- -a --b'])(
  'accepts %s',
  (line) => {
    expect(check(line)).not.toThrow()
  },
)

test.each([
  ['a b --veiw iso', 'there is no option --veiw'],
  ['a b -x', 'there is no option -x'],
  ['a b --no-walls', 'there is no option --no-walls'],
  ['a b --walls', '--walls needs a value'],
  ['a b --walls --shadows', '--walls needs a value'],
  ['a b --shadows=0', '--shadows takes no value'],
  ['a b --view top', 'choose from iso, hex'],
  ['a b --walls A --walls=B', '--walls can be given only once'],
  ['a -', 'name a file'],
  ['a', 'missing OUT'],
  ['a b c', 'too many arguments'],
])('refuses %s', (line, problem) => {
  expect(check(line)).toThrow(problem)
})
