import { expect, test } from './support/editor'

test('the editor starts without an error', async ({ startEditor }) => {
  const { page } = await startEditor()
  await expect(page).toHaveTitle(/Belfry/)
})
