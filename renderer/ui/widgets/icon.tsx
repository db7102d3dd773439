import type { JSX } from "preact";

export const iconPaths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 20V5M5 11l7-7 7 7",
  right: "M4 12h15M13 5l7 7-7 7",
  down: "M12 4v15M5 13l7 7 7-7",
  left: "M20 12H5M11 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  turnLeft: "M9 4L4 9l5 5M4 9h13v12",
  turnRight: "M15 4l5 5-5 5M20 9H7v12",
  restart: "M4 4v5h5M4.5 9A8 8 0 114.5 15",
  hint: "M9 17.5h6M10 21h4M9 14.5c0-2-3-2.5-3-6a6 6 0 0112 0c0 3.5-3 4-3 6z",
  help: "M8.5 8.5a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 7.5v.1",
  warning: "M12 3L2 20h20zM12 10v4M12 17v.1",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  paste: "M8 5H5v16h14V5h-3M9 3h6v4H9z",
  folder: "M3 5h7l2 3h9v11H3z",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  star: "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  target: "M12 6a6 6 0 100 12 6 6 0 000-12M12 2v4M12 18v4M2 12h4M18 12h4M12 12v.1",
  tilt: "M3 10l15-5 3 9-15 5zM12 12v.1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21",
  chart: "M5 20v-7M12 20V4M19 20V9",
  hash: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  erase: "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
  hand: "M8 13V5.5a1.5 1.5 0 013 0V11M11 11V4a1.5 1.5 0 013 0v7M14 11V5.5a1.5 1.5 0 013 0V12M17 12V8.5a1.5 1.5 0 013 0V15c0 4-3 6.5-6.5 6.5-3 0-4.5-1.5-6-4L4.5 13c1-1.5 2.5-1 3.5 1",
  point:
    "M9 13V3.5a1.7 1.7 0 013.4 0V10l6 1.2q2 .6 1.7 2.8l-1 5q-.7 3.5-4.3 3.5h-2.3q-2.3 0-3.7-2L4.3 14.3c-.9-1.6 1-2.9 2.4-1.5L9 15z",
  heart: "M12 7c2-5 10-3.5 9 3-.6 4-5 7.5-9 10.5-4-3-8.4-6.5-9-10.5-1-6.5 7-8 9-3z",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12",
  silence: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  people: "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c1-7 13-7 14 0M16 5.5a3 3 0 011 6M19 15q2.5 1.5 3 5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  bolt: "M13 2L5 14h6l-1 8 9-13h-6z",
};
export type IconName = keyof typeof iconPaths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}
