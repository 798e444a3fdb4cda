<template>
  <ul>
    <li v-for="item in items" v-if="item.count" :key="item.id">{{ item.name }}</li>
  </ul>
</template>
