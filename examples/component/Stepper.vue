<script setup>
import { computed, ref } from 'vue'

const props = defineProps({ step: { type: Number, default: 1 } })
const clicks = ref(0)
const total = computed(() => clicks.value * props.step)
</script>

<template>
  <button @click="clicks++">Add {{ step }}</button>
  <output>{{ total }}</output>
</template>
