<script setup lang="ts">
import type { PrimitiveProps } from '@/Primitive'
import { Primitive } from '@/Primitive'
import { useForwardExpose, useId } from '@/shared'
import { injectFieldContext } from './Field.vue'

const props = withDefaults(defineProps<PrimitiveProps & { for?: string }>(), { as: 'label' })
const { forwardRef } = useForwardExpose()
const field = injectFieldContext()
field.labelId ||= useId(undefined, 'field-label')
</script>

<template>
  <Primitive
    v-bind="props"
    :id="field.labelId"
    :ref="forwardRef"
    :as-child="asChild"
    :data-invalid="field.invalid.value ? '' : undefined"
  >
    <slot />
  </Primitive>
</template>
