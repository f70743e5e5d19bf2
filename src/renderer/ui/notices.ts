import { defineStore } from 'pinia';
import { ref, type Ref } from 'vue';

export interface Notice {
  id: number;
  text: string;
}

const NOTICE_MS = 7000;
const MOST_TOASTS = 3;
const MOST_ANNOUNCEMENTS = 10;

export const useNotices = defineStore('notices', () => {
  const toasts = ref<Notice[]>([]);
  const announcements = ref<Notice[]>([]);
  let made = 0;

  function remove(list: Ref<Notice[]>, id: number): void {
    list.value = list.value.filter((notice) => notice.id !== id);
  }

  function add(list: Ref<Notice[]>, text: string, most: number): void {
    const id = ++made;
    const others = list.value.filter((notice) => notice.text !== text);
    list.value = [...others, { id, text }].slice(-most);
    setTimeout(() => remove(list, id), NOTICE_MS);
  }

  return {
    toasts,
    announcements,
    /** Shows a short message, which screen readers hear too. */
    notify: (text: string): void => add(toasts, text, MOST_TOASTS),
    /** Takes down a message that is no longer true. */
    withdraw(text: string): void {
      toasts.value = toasts.value.filter((notice) => notice.text !== text);
    },
    /** Tells only screen readers, politely and in order. */
    announce: (text: string): void => add(announcements, text, MOST_ANNOUNCEMENTS),
  };
});
