<template>
  <transition name="zoom-in-top" @after-leave="$emit('closed')">
    <div
      v-show="visible"
      v-clickoutside="close"
      class="date-panel"
      :class="[{ 'has-sidebar': $slots.sidebar || shortcuts, 'has-time': showTime }, popperClass]"
      :style="{ width: width + 'px' }">
      <slot name="sidebar" class="date-panel__sidebar"></slot>
      <div class="date-panel__sidebar" v-if="shortcuts">
        <button
          type="button"
          class="date-panel__shortcut"
          v-for="(shortcut, key) in shortcuts"
          :key="key"
          @click="handleShortcut(shortcut)">{{ shortcut.text }}</button>
      </div>
      <div :class="[prefixCls + '-header']" v-if="showTime">
        <text-input
          ref="input"
          size="small"
          :placeholder="t('picker.selectDate')"
          :value="visibleDate"
          :visible.sync="timeVisible"
          @input="val => typedDate = val"
          @keydown.native.enter.prevent="confirm"
          @change="handleDateChange">
          <i slot="suffix" class="icon-calendar"></i>
        </text-input>
        <input type="text" v-model="typedTime" :disabled="disabled" autocomplete="off" @focus="handleFocus">
      </div>
      <!-- The grid of days -->
      <table cellspacing="0" cellpadding="0" class="date-table" @mousemove="handleMove">
        <tbody>
          <tr><th>Week</th><th colspan="7"><span class="muted">Days</span></th></tr>
          <tr v-for="row in rows" :key="row.week" :class="{ current: isActive(row) }">
            <td v-for="cell in row.cells" :class="cellClasses(cell)" @click.stop="pick(cell, $event)">
              <span v-if="cell.type === 'today'">{{ t('picker.today') }}</span>
              <template v-else>{{ cell.date | day }}</template>
            </td>
          </tr>
        </tbody>
      </table>
      <option-list :items="years" v-model="year" v-bind="$attrs" v-on="listeners">
        <template slot-scope="{ item }">{{ item.label }}</template>
      </option-list>
      <div class="date-panel__footer" v-show="footerVisible && view === 'date'">
        <Icon type="ios-arrow-back" :size="14"></Icon>
        <slot :date="date">{{ label }}</slot>
      </div>
    </div>
  </transition>
</template>

<script>
  import TextInput from '../input';
  export default {
    components: { TextInput },
    props: ['visible', 'shortcuts', 'showTime'],
    data() {
      return { typedDate: null, typedTime: null, view: 'date' };
    }
  };
</script>
