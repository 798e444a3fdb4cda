<script>
import { mapGetters } from 'vuex';
import debounce from 'lodash/debounce';
import PageHeader from '@app/components/PageHeader';
import StatusBadge from '@app/components/StatusBadge.vue';
import { Banner, Checkbox, LabeledInput } from '@app/components/form';
import { ORDER, CUSTOMER, _EDIT, _VIEW } from '@app/config/types';
import { sortBy, uniq } from '@app/utils/array';

const PAGE_SIZES = [10, 25, 50, 100];

/**
 * Lists the orders of one shop, with search, paging and bulk actions.
 */
export default {
  name: 'OrderTable',

  emits: ['update:value', 'selection', 'refresh'],

  components: {
    Banner,
    Checkbox,
    LabeledInput,
    PageHeader,
    StatusBadge
  },

  props: {
    value: {
      type:     Object,
      required: true,
    },

    mode: {
      type:    String,
      default: _EDIT,
    },

    // Extra columns, after the standard ones
    headers: {
      type:    Array,
      default: () => [],
    },

    loading: {
      type:    Boolean,
      default: false
    },
  },

  async fetch() {
    const inStore = this.$store.getters['currentStore'](ORDER);

    try {
      this.orders = await this.$store.dispatch(`${ inStore }/findAll`, { type: ORDER });
      this.customers = await this.$store.dispatch(`${ inStore }/findAll`, { type: CUSTOMER, opt: { force: true } });
    } catch (err) {
      this.errors.push(err?.message || err);
    }
  },

  data() {
    const { page = 1, q } = this.$route.query;

    return {
      orders:    [],
      customers: [],
      errors:    [],
      selected:  {},
      search:    q || '',
      page:      Number(page),
      pageSize:  PAGE_SIZES[1],
      expanded:  null,
      PAGE_SIZES,
    };
  },

  computed: {
    ...mapGetters({ t: 'i18n/t' }),

    isView() {
      return this.mode === _VIEW;
    },

    rows() {
      const needle = this.search.trim().toLowerCase();
      const found = this.orders.filter((order) => !needle || order.reference.toLowerCase().includes(needle));

      return sortBy(found, 'createdAt:desc').slice((this.page - 1) * this.pageSize, this.page * this.pageSize);
    },

    currencies() {
      return uniq(this.rows.map((row) => row.total?.currency).filter((x) => !!x));
    },

    note: {
      get() {
        return this.value.metadata?.note ?? '';
      },
      set(note) {
        this.$emit('update:value', { ...this.value, metadata: { ...this.value.metadata, note } });
      }
    },
  },

  watch: {
    search: debounce(function(now, before) {
      if (now !== before) {
        this.page = 1;
      }
    }, 200),
  },

  methods: {
    toggle(row, on) {
      if (on) {
        this.selected[row.id] = true;
      } else {
        delete this.selected[row.id];
      }
      this.$emit('selection', Object.keys(this.selected));
    },

    async archive(done) {
      for (const id of Object.keys(this.selected)) {
        const order = this.orders.find((o) => o.id === id);

        // An order that is being packed must stay in the list
        if (!order || order.state === 'packing') {
          continue;
        }
        await order.save({ archived: true, reason: this.note.replace(/\s+/g, ' ') });
      }
      done(this.errors.length === 0);
    },

    label(state) {
      switch (state) {
      case 'open':
        return this.t('orders.state.open');
      case 'sent':
        return this.t('orders.state.sent');
      default:
        return state;
      }
    }
  },
};
</script>

<template>
  <Loading v-if="$fetchState.pending" />
  <div
    v-else
    class="order-table"
    :class="{ 'is-loading': loading, compact: pageSize > 50 }"
  >
    <PageHeader
      :title="t('orders.title')"
      :count="orders.length"
      data-testid="orders-header"
    >
      <template #actions>
        <AsyncButton
          mode="refresh"
          :disabled="loading || isView"
          :aria-label="t('generic.refresh')"
          @click="$emit('refresh', $event)"
        />
        <router-link
          v-if="!isView"
          :to="{ name: 'orders-create', params: { shop: value.id } }"
          class="btn role-primary ml-10"
        >
          {{ t('orders.create') }}
        </router-link>
      </template>
    </PageHeader>
    <Banner
      v-for="(err, i) in errors"
      :key="i"
      color="error"
      :label="err"
      :closable="true"
      @close="errors.splice(i, 1)"
    />
    <div class="row mb-20">
      <div class="col span-6">
        <LabeledInput
          ref="search"
          v-model:value="search"
          :mode="mode"
          :label="t('orders.search.label')"
          :placeholder="t('orders.search.placeholder')"
        />
      </div>
      <div class="col span-6">
        <LabeledSelect
          v-model:value="value.spec.currency"
          :options="currencies"
          :mode="mode"
          label-key="orders.currency"
          required
          @update:value="page = 1"
        />
      </div>
    </div>
    <div class="spacer" />
    <!-- One row per order, and one more for the order that is open -->
    <table
      class="sortable-table"
      width="100%"
    >
      <thead>
        <tr>
          <th
            v-for="col in headers"
            :key="col.name"
            :align="col.align || 'left'"
            :width="col.width"
          >
            <span v-clean-html="col.label" />
            <i
              v-show="col.sorted"
              class="icon icon-sort-down"
            />
          </th>
        </tr>
      </thead>
      <tbody v-if="rows.length">
        <template
          v-for="row in rows"
          :key="row.id"
        >
          <tr
            :class="['main-row', { selected: selected[row.id] }]"
            :data-testid="`order-${ row.id }-row`"
            @click="expanded = row.id"
          >
            <td>
              <Checkbox
                :value="!!selected[row.id]"
                :disabled="row.state === 'packing'"
                @update:value="(on) => toggle(row, on)"
              />
            </td>
            <td>
              <slot
                name="reference"
                :row="row"
              >
                <a
                  href="#"
                  @click.prevent="row.open()"
                >{{ row.reference }}</a>
              </slot>
            </td>
            <td><StatusBadge :value="row" /></td>
            <td class="text-right">
              {{ row.total.amount }} {{ row.total.currency }}
            </td>
          </tr>
          <tr v-if="expanded === row.id && row.lines.length > 0">
            <td :colspan="headers.length + 1">
              <span class="text-muted">{{ t('orders.lines', { count: row.lines.length }) }}:</span>
              {{ row.lines.map((line) => line.name).join(', ') }}
            </td>
          </tr>
        </template>
      </tbody>
    </table>
    <p
      v-if="!rows.length && search"
      class="text-center"
    >
      <t k="orders.noResults" />
    </p>
    <h3 v-else-if="!rows.length">
      {{ t('orders.empty') }}
    </h3>
    <div
      v-else
      class="paging"
    >
      <button
        type="button"
        class="btn btn-sm role-multi-action"
        :disabled="page <= 1"
        @click="page--"
        @keydown.enter.stop="page = 1"
      >
        <i class="icon icon-chevron-left" />
      </button>
      <span>Page {{ page }}</span>
      <select v-model.number="pageSize">
        <option
          v-for="size in PAGE_SIZES"
          :key="size"
          :value="size"
        >
          {{ size }}
        </option>
      </select>
    </div>
  </div>
</template>

<style lang="scss" scoped>
  .order-table {
    position: relative;

    &.is-loading { opacity: 0.5; }

    .paging {
      display: flex;
      justify-content: center;
      margin-top: 10px; /* as much as a row's padding */
    }
  }
</style>
