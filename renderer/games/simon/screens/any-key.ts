import { useLayoutEffect } from "preact/hooks";

/** Any key but those that work the menus. */
export function useAnyKey(act: (() => void) | undefined): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isOnControl = (event.target as Element).closest("button") && ["Enter", " "].includes(event.key);
      const isMenuKey =
        /^([mM]|Tab|Escape|Shift|Arrow.*|F\d+)$/.test(event.key) ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey;
      if (!act || event.repeat || isOnControl || isMenuKey || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [act]);
}
