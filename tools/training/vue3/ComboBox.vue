<script lang="ts">
import type { Ref, VNode } from 'vue'
import type { PrimitiveProps } from '@/Primitive'
import { createContext, useForwardProps } from '@/shared'

export type Size = 'sm' | 'md' | 'lg'

export interface Option<T = string> {
  label: string
  value: T
  icon?: string
  disabled?: boolean
}

interface FieldProps {
  /** The name of the field, sent with its form. */
  name?: string
  /** When `true`, the user cannot change the value. */
  disabled?: boolean
  required?: boolean
}

export interface ComboBoxProps extends FieldProps, Pick<PrimitiveProps, 'as'> {
  /**
   * The options to choose from.
   * @defaultValue []
   */
  items?: Option[] | Option[][]
  size?: Size
  placeholder?: string
  multiple?: boolean
  loading?: boolean
  filter?: (item: Option, term: string) => boolean
  class?: any
  ui?: Partial<Record<'root' | 'item' | 'label', string>>
}

export type ComboBoxEmits = {
  'update:open': [value: boolean]
  'change': [event: Event]
}

export const [injectComboBox, provideComboBox] = createContext<{ open: Ref<boolean> }>('ComboBox')
</script>

<script setup lang="ts">
import { computed, nextTick, onMounted, ref, toRefs, useSlots, watch } from 'vue'
import { reactivePick, useVModel } from '@vueuse/core'
import { ListboxContent, ListboxItem, PopoverAnchor, PopoverRoot, Primitive } from '../primitives'
import UIcon from './Icon.vue'
import theme from '#build/ui/combo-box'

defineOptions({ inheritAttrs: false })

const props = withDefaults(defineProps<ComboBoxProps>(), {
  size: 'md',
  as: 'div',
  items: () => [],
})
const emits = defineEmits<ComboBoxEmits>()
const slots = defineSlots<{
  default?(props: { open: boolean }): VNode[]
}>()

const model = defineModel<string | string[]>()
const term = ref('')
const open = ref<boolean>(false)
const inputRef = ref<HTMLInputElement | null>(null)
const { disabled, multiple } = toRefs(props)
const rootProps = useForwardProps(reactivePick(props, 'name', 'required'))

const ui = computed(() => theme({ size: props.size, loading: props.loading }))
const groups = computed<Option[][]>(() => {
  if (!props.items?.length)
    return []
  const all = (Array.isArray(props.items[0]) ? props.items : [props.items]) as Option[][]
  return all.map(group => group.filter(item => props.filter?.(item, term.value) ?? true))
})

function isChosen(item: Option): boolean {
  return Array.isArray(model.value) ? model.value.includes(item.value) : model.value === item.value
}

async function onSelect(event: Event, item: Option) {
  if (item.disabled || event.defaultPrevented) {
    return
  }
  // The list closes first, so that focus can go back to the input.
  open.value = !!multiple.value
  await nextTick()
  inputRef.value?.focus({ preventScroll: true })
  emits('change', new CustomEvent('change', { detail: { value: item.value } }))
}

watch(open, (value) => {
  emits('update:open', value)
})

onMounted(() => {
  provideComboBox({ open })
})

defineExpose({ inputRef })
</script>

<template>
  <PopoverRoot v-slot="{ close }" v-bind="rootProps" v-model:open="open" :modal="false">
    <PopoverAnchor :as="as" data-slot="root" :class="ui.root({ class: [props.ui?.root, props.class] })">
      <span v-if="loading || !!slots.leading" data-slot="leading" :class="ui.leading({ class: props.ui?.leading })">
        <slot name="leading" :ui="ui" :open="open">
          <UIcon v-if="loading" name="spinner" data-slot="leadingIcon" :class="ui.leadingIcon({ class: props.ui?.leadingIcon })" />
        </slot>
      </span>

      <input
        ref="inputRef"
        v-model="term"
        v-bind="{ ...$attrs, name }"
        type="text"
        role="combobox"
        autocomplete="off"
        :placeholder="placeholder"
        :aria-expanded="open"
        :data-disabled="disabled ? '' : undefined"
        class="w-full rounded-md border-0 bg-transparent px-2.5 py-1.5 text-sm placeholder:text-gray-400 focus:outline-none"
        @focus="open = true"
        @blur="onBlur"
        @keydown.escape.prevent="close"
      >
    </PopoverAnchor>

    <Transition name="fade">
      <ListboxContent v-if="open" :data-state="open ? 'open' : 'closed'" :style="{ maxHeight: `${rows * 32}px`, width }">
        <div v-for="(group, groupIndex) in groups" :key="`group-${groupIndex}`" role="group" class="flex flex-col gap-1 p-1">
          <ListboxItem
            v-for="(item, index) in group"
            :key="index"
            :value="item.value"
            :disabled="item.disabled"
            :class="ui.item({ class: [props.ui?.item, item.ui?.item], active: isChosen(item) })"
            @select="onSelect($event, item)"
          >
            <slot :name="item.slot || 'item'" :item="(item as Option)" :index="index">
              <component :is="item.icon" v-if="item.icon" class="size-4 shrink-0 text-gray-500" aria-hidden="true" />
              <span class="truncate">{{ item.label }}</span>
            </slot>
          </ListboxItem>
        </div>
        <slot v-if="!groups.length" name="empty" :term="term" />
      </ListboxContent>
    </Transition>
  </PopoverRoot>
</template>
