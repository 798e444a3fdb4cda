import { Random } from './random.mjs'

/**
 * `count` cases for `flags.target`. The module of each target exports
 * `generate(random, flags, componentName)`, which gives `{ extension, template }`.
 */
export async function generateCases(seed, count, flags = {}) {
  const { generate } = await import(`./${flags.target ?? 'vue3'}.mjs`)
  return Array.from({ length: count }, (_, index) => {
    const { extension, template } = generate(new Random(seed, index), flags, `Case${index}`)
    return { name: `Case${index}.${extension}`, template }
  })
}
