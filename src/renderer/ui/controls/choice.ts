import type { Component } from 'vue';

/** One of the options of a `ChoiceGroup` or a `SelectField`. */
export interface Choice<Value> {
  value: Value;
  label: string;
  icon?: Component;
}

export interface MenuItem {
  label: string;
  icon?: Component;
  danger?: boolean;
  disabled?: boolean;
  /** Draws a rule above the item, to begin a new group. */
  divided?: boolean;
  run(): unknown;
}
