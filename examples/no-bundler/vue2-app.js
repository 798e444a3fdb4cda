/* global Vue, VueTemplates */
const GuestCount = { ...VueTemplates['tpl-count'], props: ['count'] }

new Vue({
  ...VueTemplates.app,
  components: { GuestCount },
  filters: { upper: text => text.toUpperCase() },
  data: { name: '', guests: 2 },
}).$mount('#app')
