// A seeded source of choices. Each case has its own, so case N is the same in a run of any length.
export class Random {
  #state

  constructor(seed, index = 0) {
    this.#state = seed
    this.#state = this.#next() ^ index
    this.#state = this.#next()
  }

  // A Weyl sequence through a 32-bit avalanche mix.
  #next() {
    let bits = this.#state = (this.#state + 0x9e3779b9) | 0
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return (bits ^ (bits >>> 15)) >>> 0
  }

  /** An integer from 0 to `bound - 1`. */
  below(bound) {
    return this.#next() % bound
  }

  between(least, most) {
    return least + this.below(most - least + 1)
  }

  chance(probability) {
    return this.#next() < probability * 2 ** 32
  }

  /** One of the choices; a function is called for its result. */
  pick(choices) {
    return value(choices[this.below(choices.length)])
  }

  /** As `pick`, from `[weight, choice]` pairs with whole weights. */
  weighted(...pairs) {
    let rest = this.below(pairs.reduce((sum, [weight]) => sum + weight, 0))
    return value(pairs.find(([weight]) => (rest -= weight) < 0)[1])
  }

  /** The choice, or an empty string. */
  maybe(probability, choice) {
    return this.chance(probability) ? value(choice) : ''
  }

  list(least, most, make) {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index))
  }

  shuffled(items) {
    const result = []
    for (const item of items) result.splice(this.below(result.length + 1), 0, item)
    return result
  }

  /** Between `least` and `most` different items. */
  sample(least, most, items) {
    return this.shuffled(items).slice(0, this.between(least, most)).map(value)
  }
}

const value = choice => (typeof choice === 'function' ? choice() : choice)

export const words = text => text.trim().split(/\s+/)
