import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The width of the element that gets the reference. */
export function useWidth<Own extends Element>(): [RefObject<Own>, number] {
  const reference = useRef<Own>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = reference.current;
    if (!element) return;
    const measure = (): void => setWidth((earlier) => element.clientWidth || earlier);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [reference, width];
}

/** By a key's name, or such as "Shift+ArrowLeft". Keys that are typed into a field stay there. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const field = (event.target as Element).closest<HTMLInputElement>("input, textarea, select");
      const isTyping = field && field.type !== "checkbox" && (field.tagName !== "INPUT" || field.value);
      const action = latest.current[(event.shiftKey ? "Shift+" : "") + event.key];
      if (!action || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** For what changes in place, such as a tree of moves. */
export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}
