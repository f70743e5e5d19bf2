<template>
  <span class="card-back" />
</template>

<style scoped>
/* Sized like a letter card. A paper margin round a lattice. */
.card-back {
  --width: var(--card-width, 3rem);
  --thread: var(--card-back-pattern) 0 max(1px, 0.025em), transparent max(1px, 0.025em) 0.15em;
  display: inline-block;
  flex: none;
  width: var(--width);
  height: var(--card-height, calc(var(--width) * 1.36));
  border: max(1.5px, 0.06em) solid var(--card-face);
  border-radius: 0.14em;
  background:
    repeating-linear-gradient(45deg, var(--thread)),
    repeating-linear-gradient(-45deg, var(--thread)) var(--card-back);
  box-shadow: var(--shadow-card);
  font-size: var(--width);
  vertical-align: top;
}
</style>
