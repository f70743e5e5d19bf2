import {
  Bird,
  Cat,
  Cherry,
  Crown,
  Dog,
  Fish,
  Flower,
  Guitar,
  Panda,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Squirrel,
  Star,
  Turtle,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { Look } from '@shared/looks';

export const PICTURE_ICONS: Record<Look['picture'], Component> = {
  cat: Cat,
  rabbit: Rabbit,
  turtle: Turtle,
  bird: Bird,
  dog: Dog,
  fish: Fish,
  squirrel: Squirrel,
  panda: Panda,
  snail: Snail,
  rocket: Rocket,
  sailboat: Sailboat,
  flower: Flower,
  star: Star,
  guitar: Guitar,
  cherry: Cherry,
  crown: Crown,
};
