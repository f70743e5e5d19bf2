import type { Component } from 'vue';

/** One of the options of a `ChoiceGroup` or a `SelectField`. */
export interface Choice<Value> {
  value: Value;
  label: string;
  description?: string;
  icon?: Component;
  disabled?: boolean;
}
