// TypeScript types, as they stand in annotations and assertions.
import { words } from './random.mjs'

const NAMED = words('string number boolean any unknown never null undefined void object symbol bigint Row Event T ns.Row')
const LITERALS = ["'a'", '1', '-1', 'true', '1n', '`a${string}`', '[]', '{}', 'this']

export function type(random, depth = 2) {
  if (depth <= 0 || random.chance(0.45)) return random.pick(random.chance(0.85) ? NAMED : LITERALS)
  const inner = () => type(random, depth - 1)
  const operand = () => (random.chance(0.7) ? random.pick(NAMED) : `(${inner()})`)
  return random.pick([
    () => `${operand()}[]`,
    () => `${operand()} | ${operand()}`,
    () => `${operand()} & ${operand()}`,
    () => `Array<${inner()}>`,
    () => `Record<string, Set<${inner()}>>`,
    () => `{ id: ${inner()}${random.pick([',', ';'])} name?: ${inner()} }`,
    () => `{ readonly [key: string]: ${inner()} }`,
    () => `{ go(to: ${inner()}): void, (): T, new (): T }`,
    () => `{ ${random.pick(['', 'readonly ', '-readonly '])}[K in keyof T]${random.pick(['', '?', '-?'])}: T[K] }`,
    () => `[${inner()}, ${operand()}?, ...Row[]]`,
    () => `[first: ${inner()}, second?: T]`,
    () => `(${random.pick(['', 'e: Event', 'a, b?: T', '...rest: T[]', '{ id }: Row'])}) => ${inner()}`,
    () => `${random.pick(['new ', 'abstract new ', '<U>'])}() => ${inner()}`,
    () => `${random.pick(['keyof', 'readonly'])} ${operand()}[]`,
    () => `typeof ${random.pick(['rows', 'user.name', 'rows[number]'])}`,
    () => `Row['id']`,
    () => `import('./row').Row`,
    () => `T extends ${random.pick([operand, 'Array<infer U>'])} ? ${inner()} : ${inner()}`,
  ])
}

export const typeParameters = random =>
  random.pick(['<T>', '<T,>', '<T, U>', '<const T>', () => `<T extends ${type(random, 1)}>`, () => `<T = ${type(random, 1)}>`])
