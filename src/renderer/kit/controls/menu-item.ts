import type { Component } from 'vue';

export interface MenuItem {
  label: string;
  icon?: Component;
  danger?: boolean;
  disabled?: boolean;
  /** Draws a rule above the item, to begin a new group. */
  divided?: boolean;
  run(): unknown;
}
