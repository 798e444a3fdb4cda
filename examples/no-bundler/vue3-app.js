/* global Vue, VueTemplates */
const ListItem = { ...VueTemplates['tpl-item'], props: ['item'], emits: ['toggle'] }

Vue.createApp({
  ...VueTemplates.app,
  components: { ListItem },
  data: () => ({ draft: '', items: [{ name: 'Bread', done: false }] }),
  computed: {
    left() {
      return this.items.filter(item => !item.done).length
    },
  },
  methods: {
    add() {
      if (!this.items.some(item => item.name === this.draft)) this.items.push({ name: this.draft, done: false })
      this.draft = ''
    },
  },
}).mount('#app')
